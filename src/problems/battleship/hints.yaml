- en: >-
    The ships are packed as tightly as they can be. Look at a few boards: how many empty squares are
    there when *n* is odd, and how many when it is even?
  zh: >-
    船已经排得不能再紧了。看几个棋盘：*n* 为奇数时有几个空方块？为偶数时呢？
  ko: >-
    배는 더할 수 없이 빽빽하게 놓여 있습니다. 판을 몇 개 살펴보세요. 빈 정사각형은 *n*이 홀수일 때
    몇 개이고, 짝수일 때 몇 개인가요?
  figure:
    rows: 101101,100001,001100,100001,101000,101011
    view: plain
    draw: "box 4 4 5 5 green"

- en: >-
    Count the corners of cells instead of the cells. A ship of length *a* owns a block of
    2 × (*a* + 1) corners, and no two ships share one. What is an empty square in these terms?
  zh: >-
    不数格子，改数格点。长为 *a* 的船占有 2 × (*a* + 1) 的一块格点，任何两艘船都没有公共格点。这样
    看，空方块是什么？
  ko: >-
    칸 대신 칸의 꼭짓점을 세어 보세요. 길이가 *a*인 배는 2 × (*a* + 1) 크기의 꼭짓점 블록을
    차지하고, 어느 두 배도 꼭짓점을 공유하지 않습니다. 이렇게 보면 빈 정사각형은 무엇일까요?

- en: >-
    An empty square is an inner corner that no ship owns. Each ship owns an even number, and
    together they own all (*n* + 1)² corners if *n* is odd, and all but one if it is even. Can you
    tell whether a region holds that one by reading only its border?
  zh: >-
    空方块就是不属于任何船的内部格点。每艘船占有偶数个格点；*n* 为奇数时它们占满全
    部 (*n* + 1)² 个，为偶数时恰好剩下一个。只读一个区域的边界，能判断这个格点在不在里面吗？
  ko: >-
    빈 정사각형은 어느 배도 차지하지 않은 안쪽 꼭짓점입니다. 배마다 꼭짓점이 짝수 개이고, *n*이
    홀수이면 (*n* + 1)²개를 모두 차지하며 짝수이면 하나만 남습니다. 어떤 영역의 테두리만 읽고 그
    하나가 안에 있는지 알 수 있을까요?

- en: >-
    Draw a frame through the centres of cells, and add up the corners inside it, its turns on ship
    cells, and the pairs of adjacent ship cells along it. The sum is odd exactly when the frame
    holds the corner that no ship owns. Drag the frame to try it.
  zh: >-
    沿格子的中心画一个边框，把框内格点数、船格上的拐角数和沿边框相邻的船格对数加起来。和为奇数，当且
    仅当无主的格点在框内。拖动边框试一试。
  ko: >-
    칸의 중심을 지나는 테두리를 그리고, 안쪽 꼭짓점, 배 위의 모퉁이, 테두리를 따라 이웃한 배 칸의
    쌍의 수를 더합니다. 주인 없는 꼭짓점이 안에 있을 때만 합이 홀수입니다. 테두리를 끌어서 확인해
    보세요.
  figure:
    rows: 101101,100001,001100,100001,101000,101011
    view: idea
    frame: r3c2-r6c6

- en: >-
    For even *n*, start with a frame in the water just outside the board. Cut its longer side in
    half, and keep the half whose sum is odd, until the frame is the empty square. If you remember
    the replies, each cut costs one line of cells: under 3*n* queries in all.
  zh: >-
    *n* 为偶数时，从棋盘外一圈的水上边框开始。把较长的一边对半切开，留下和为奇数的那一半，直到边框就
    是空方块。只要记住已有的回答，每次切割只需读一条线，总共不到 3*n* 次询问。
  ko: >-
    *n*이 짝수이면 판 바로 바깥의 물을 지나는 테두리에서 시작합니다. 긴 변을 반으로 잘라 합이 홀수인
    절반을 남기기를, 테두리가 빈 정사각형이 될 때까지 반복합니다. 받은 답을 기억하면 한 번 자를 때
    한 줄만 읽으므로 질의는 모두 3*n*번 미만입니다.
  figure:
    rows: 101101,100001,001100,100001,101000,101011
    solver: textbook
    step: 6
