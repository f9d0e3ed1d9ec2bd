- en: >-
    If you knew which buttons are swapped, this would be an ordinary maze. Where can you press a
    button and be safe whichever way it takes you?
  zh: >-
    如果知道哪些键被对调了，这就只是普通的迷宫。在什么位置按键，不论它把你带向哪边都安全？
  ko: >-
    어느 버튼이 뒤바뀌었는지 안다면 평범한 미로일 뿐입니다. 어디서 버튼을 누르면 어느 쪽으로
    움직이든 안전할까요?

- en: >-
    A move off the board leaves you in place. So in column 1 you can try `R` if the cell on the
    right is safe, and in row 1 you can try `D` if the cell below is. Here `D` cannot be tried at
    the start: when does your chance come?
  zh: >-
    往棋盘外走只会留在原地。所以在第 1 列，只要右边的格子安全就能试 `R`；在第 1 行，只要下面的格子安
    全就能试 `D`。图中在起点不能试 `D`：机会什么时候才来？
  ko: >-
    판 밖으로 향하면 제자리에 머뭅니다. 그러니 1열에서는 오른쪽 칸이 안전하면 `R`을, 1행에서는 아래
    칸이 안전하면 `D`를 시험할 수 있습니다. 그림에서는 출발점에서 `D`를 시험할 수 없는데, 기회는
    언제 올까요?
  figure:
    rows: 4 4 1 0/...*/**.*/..../F***
    view: plain
    draw: "arrow 1 1 1 2 green;arrow 1 1 2 1 red"

- en: >-
    Take any safe route from (1, 1) to the finish. Which column are you in just before its first
    sideways move, and which row just before its first vertical move?
  zh: >-
    任取一条从 (1, 1) 到终点的安全路线。第一次横向移动之前，你在哪一列？第一次纵向移动之前，你在哪一
    行？
  ko: >-
    (1, 1)에서 도착점까지 안전한 경로를 아무거나 잡아 보세요. 처음 옆으로 움직이기 직전에는 몇 열에,
    처음 세로로 움직이기 직전에는 몇 행에 있을까요?

- en: >-
    A route's first sideways move leaves column 1 and its first vertical move leaves row 1, so a
    swapped button only bumps into the edge. Find a shortest route by breadth-first search, and
    follow it. Whenever a press does not move you, swap both buttons of that pair and go on.
  zh: >-
    路线的第一次横向移动从第 1 列出发，第一次纵向移动从第 1 行出发，所以键即使被对调也只会撞墙。用广
    度优先搜索找一条最短路线，沿着它走。每当按键后没有移动，就把这一对键互换，然后继续。
  ko: >-
    경로의 첫 가로 이동은 1열에서, 첫 세로 이동은 1행에서 출발하므로 버튼이 뒤바뀌었어도 벽에 부딪힐
    뿐입니다. 너비 우선 탐색으로 최단 경로를 찾아 따라가세요. 눌러도 움직이지 않으면 그 쌍의 두
    버튼을 맞바꾸고 계속 갑니다.
  figure:
    rows: 4 4 1 0/...*/**.*/..../F***
    solver: textbook
    step: 1
