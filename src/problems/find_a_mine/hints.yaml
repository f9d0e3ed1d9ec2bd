- en: >-
    One reply puts a mine somewhere on the rim of a diamond. Where would you ask, to make that rim
    as simple as you can?
  zh: >-
    一个回答说明某个菱形的边上有雷。在哪里发问，能让这个菱形的边最简单？
  ko: >-
    응답 하나는 마름모의 테두리 어딘가에 지뢰가 있다는 뜻입니다. 어디서 물어야 그 테두리가 가장
    단순해질까요?

- en: >-
    Ask a corner, and a mine is known to be on one diagonal. If it were the only mine, which single
    query would find it there?
  zh: >-
    询问一个角，就知道某条斜线上有雷。假如只有这一颗雷，再问哪一格就能找到它？
  ko: >-
    모서리를 물으면 지뢰가 있는 대각선 하나를 알게 됩니다. 지뢰가 그것 하나뿐이라면, 어디를 한 번
    물어 찾을 수 있을까요?
  figure:
    rows: 1/7 7/3 4/7 2
    solver: textbook
    steps: 0-1
    step: 1

- en: >-
    From an end of the diagonal, each cell along it is two steps farther, so half the reply points
    at the mine. But the other mine may be nearer and mislead you, as it does here. Can it do that
    at both ends?
  zh: >-
    从斜线的一端起，每过一格就远两步，所以回答的一半就指出了雷的位置。但另一颗雷可能更近，像图中这样
    误导你。它能同时误导两端吗？
  ko: >-
    대각선의 끝에서는 한 칸 갈 때마다 두 걸음씩 멀어지므로, 응답의 절반이 지뢰를 가리킵니다. 하지만
    그림처럼 다른 지뢰가 더 가까워 속을 수도 있습니다. 양 끝이 모두 속을 수도 있을까요?
  figure:
    rows: 1/7 7/3 4/7 2
    view: plain
    draw: "path 6 1 1 6 blue;path 6 1 7 1 7 2 red"

- en: >-
    The mine on the diagonal lies on a shortest way between its ends, so the other mine cannot be
    nearer to both. Ask both ends, and then one of the two cells that they point at. If that reply
    is not `0`, answer with the other cell.
  zh: >-
    斜线上的雷位于两端之间的一条最短路上，所以另一颗雷不可能离两端都更近。询问两端，再询问它们指向的
    两个格子之一。若回答不是 `0`，答案就是另一格。
  ko: >-
    대각선 위의 지뢰는 양 끝을 잇는 최단 경로 위에 있으므로, 다른 지뢰가 양 끝 모두에 더 가까울 수는
    없습니다. 양 끝을 물은 뒤, 둘이 가리키는 두 칸 중 하나를 물으세요. 응답이 `0`이 아니면 나머지
    칸이 답입니다.
  figure:
    rows: 1/7 7/3 4/7 2
    solver: textbook
    view: truth
    steps: 1-4
    step: 3
