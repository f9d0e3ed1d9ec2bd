- en: >-
    Draw a rectangle, and follow the snake from head to tail. What can you say about the number of
    crossings if both ends are outside?
  zh: >-
    画一个矩形，再从蛇头沿着蛇身走到蛇尾。如果两端都在矩形外，穿过边界的次数有什么特点？
  ko: >-
    직사각형을 하나 그리고 머리부터 꼬리까지 뱀을 따라가 보세요. 양 끝이 모두 밖에 있다면 경계를
    지나는 횟수에는 어떤 특징이 있을까요?
  figure:
    rows: 5/9/2 2/2 3/1 3/1 4/2 4/3 4/3 3/4 3/4 4
    view: plain
    draw: "box 1 3 2 5 blue"

- en: >-
    Each crossing takes the snake in or out, so the count is odd exactly when the rectangle holds
    one end and not the other. You have about 2*n* queries. Which rectangles would give you the rows
    of the ends?
  zh: >-
    蛇每穿过一次边界，不是进就是出，所以次数为奇数，当且仅当矩形里恰好有一端。你大约有 2*n* 次询
    问。问哪些矩形能得到两端所在的行？
  ko: >-
    뱀은 경계를 지날 때마다 들어가거나 나오므로, 한쪽 끝만 안에 있을 때에만 횟수가 홀수입니다.
    질의는 약 2*n*번 쓸 수 있습니다. 어떤 직사각형을 물으면 양 끝의 행을 알 수 있을까요?

- en: >-
    Ask about the top *i* rows, for each *i* below *n*. The odd counts are the cuts that run between
    the ends, which gives both their rows, and columns work the same way. What is still unknown, and
    what if no cut between rows is odd?
  zh: >-
    对每个小于 *n* 的 *i*，询问最上面的 *i* 行。次数为奇数的正是把两端分开的分界线，由此得到两端的
    行，列也同理。还有什么不知道？如果行间的分界线都不是奇数呢？
  ko: >-
    *n*보다 작은 *i*마다 위쪽 *i*개 행을 묻습니다. 횟수가 홀수인 경계가 양 끝을 가르는 경계이므로 두
    행을 알 수 있고, 열도 마찬가지입니다. 아직 모르는 것은 무엇이고, 행 사이의 경계가 모두 짝수라면
    어떨까요?
  figure:
    rows: 5/9/2 2/2 3/1 3/1 4/2 4/3 4/3 3/4 3/4 4
    solver: textbook
    view: truth
    steps: 0-8
    step: 2

- en: >-
    Two rows and two columns leave four cells, and a query about one of them tells which two are the
    ends. If the ends share a row instead, each of their columns holds just one, so a binary search
    down it finds the row. A shared column is alike.
  zh: >-
    两行两列留下四个格子，问其中一格就知道哪两格是端点。如果两端同行，它们所在的两列就各只有一端，在
    其中一列上二分即可找到那一行。两端同列时同理。
  ko: >-
    두 행과 두 열을 알면 네 칸이 남고, 그중 한 칸을 물으면 어느 둘이 끝인지 압니다. 양 끝이 같은
    행에 있다면 두 열에 끝이 하나씩만 있으므로, 한 열에서 이분 탐색으로 행을 찾습니다. 같은 열에
    있을 때도 마찬가지입니다.
  figure:
    n: 6
    seed: 4
    solver: textbook
    view: truth
    steps: 10-12
    step: 11
