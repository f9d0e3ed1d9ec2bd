- en: >-
    What shape do the cells at one distance from your query make? Where would you ask, to leave as
    little of that shape on the board as you can?
  zh: >-
    与询问的格子距离相同的格子组成什么形状？在哪里发问，能让这个形状留在棋盘上的部分最少？
  ko: >-
    물은 칸에서 거리가 같은 칸들은 어떤 모양을 이룰까요? 어디서 물어야 그 모양이 판 위에 가장 적게
    남을까요?

- en: >-
    The cells at one distance form a square ring. If `? 1 1` gets *d*, only two arms of it are on
    the board, in row *d* + 1 and in column *d* + 1. From which cell can you measure along both at
    once?
  zh: >-
    距离相同的格子围成一个方环。若 `? 1 1` 得到 *d*，棋盘上就只剩两条边，分别在第 *d* + 1 行和
    第 *d* + 1 列。从哪个格子能同时沿两条边量距离？
  ko: >-
    거리가 같은 칸들은 정사각형 고리를 이룹니다. `? 1 1`의 답이 *d*이면 판 위에는 *d* + 1행과
    *d* + 1열의 두 변만 남습니다. 어느 칸에서 물으면 두 변을 한꺼번에 잴 수 있을까요?
  figure:
    n: 7
    seed: 5
    solver: textbook
    steps: 0-1
    step: 1

- en: >-
    Ask the cell where the two arms meet. The reply leaves one cell on each arm, and a third query
    tries one of them. But what if the arms meet off the board?
  zh: >-
    询问两条边的交点。回答之后每条边上只剩一格，第三次询问试其中一格即可。可如果交点在棋盘之外呢？
  ko: >-
    두 변이 만나는 칸을 물으세요. 그러면 변마다 한 칸씩 남고, 세 번째 질의로 그중 하나를 확인합니다.
    그런데 두 변이 판 밖에서 만난다면 어떨까요?
  figure:
    n: 7
    seed: 5
    solver: textbook
    steps: 1-3
    step: 2

- en: >-
    If the arms meet off the board, only one of them is on it, so you know the king's row or its
    column. Ask the first cell of that line: the reply says how far along it the king stands.
  zh: >-
    如果两条边的交点在棋盘之外，棋盘上就只有一条边，王所在的行或列也就知道了。询问这一行或这一列的第
    一格，回答就是王离它有几格。
  ko: >-
    두 변이 판 밖에서 만나면 판 위에는 변이 하나뿐이므로 킹의 행이나 열을 이미 아는 셈입니다. 그
    줄의 첫 칸을 물으면 킹이 몇 칸 떨어져 있는지 나옵니다.
  figure:
    rows: 1/4 8 3 7
    solver: textbook
    step: 1
