- en: >-
    You do not need to know where any rook stands. How many rows have no rook, and how many columns?
  zh: >-
    你不必知道任何一个车的位置。有几行没有车？又有几列没有车？
  ko: >-
    룩이 어디 있는지는 하나도 몰라도 됩니다. 룩이 없는 행은 몇 개이고, 열은 몇 개일까요?

- en: >-
    Exactly one row and one column have no rook, and the answer is where they cross. Look for the
    row alone. What does the count of a few whole rows tell you?
  zh: >-
    恰好有一行、一列没有车，答案就是它们的交点。先只找行。数一数几个整行里的车，能知道什么？
  ko: >-
    룩이 없는 행과 열은 정확히 하나씩이고, 답은 둘이 만나는 칸입니다. 행만 먼저 찾아봅시다. 행 몇
    개를 통째로 세면 무엇을 알 수 있을까요?
  figure:
    rows: 000100,100000,000001,001000,000000,010000
    view: plain
    draw: "box 5 1 5 6 green;box 1 5 6 5 blue"

- en: >-
    Any *k* whole rows hold *k* rooks, or *k* − 1 if the row with no rook is among them. How many
    rows can one query rule out?
  zh: >-
    任意 *k* 个整行共有 *k* 个车；若没有车的那一行在其中，就只有 *k* − 1 个。一次询问能排除多少行？
  ko: >-
    온전한 행 *k*개에는 룩이 *k*개 있고, 빈 행이 끼어 있으면 *k* − 1개입니다. 질의 한 번으로 행을 몇
    개나 제외할 수 있을까요?
  figure:
    rows: 000100,100000,000001,001000,000000,010000
    view: plain
    draw: "box 1 1 3 6 blue;box 4 1 6 6 orange"

- en: >-
    Find the row by binary search, with rectangles that span every column. Then find the column in
    the same way, with rectangles that span every row. Each search takes at most 10 queries.
  zh: >-
    用横跨所有列的矩形二分出行，再用纵贯所有行的矩形二分出列。每次二分至多需要 10 次询问。
  ko: >-
    모든 열에 걸친 직사각형으로 이분 탐색해 행을 찾습니다. 그다음 모든 행에 걸친 직사각형으로 열을
    찾습니다. 탐색마다 질의는 많아야 10번입니다.
  figure:
    rows: 000100,100000,000001,001000,000000,010000
    solver: textbook
    view: truth
    step: 2
