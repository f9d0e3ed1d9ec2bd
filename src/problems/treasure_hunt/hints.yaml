- en: >-
    A scan adds up four absolute values. From which cells do you know the sign of each, wherever the
    chests are?
  zh: >-
    一次探测是四个绝对值之和。在哪些格子探测，不论宝箱在哪里，都能确定每一项的符号？
  ko: >-
    탐지 결과는 절댓값 네 개의 합입니다. 어느 칸에서 탐지하면 상자가 어디 있든 각 항의 부호를 알 수
    있을까요?

- en: >-
    Let *R* be the sum of the chests' rows, and *C* that of their columns. `SCAN 1 1` gives
    *R* + *C* − 4. Which second scan lets you work out both?
  zh: >-
    设两个宝箱的行号之和为 *R*，列号之和为 *C*。`SCAN 1 1` 得到 *R* + *C* − 4。再在哪里探测一次，就
    能把两者都求出来？
  ko: >-
    두 상자의 행의 합을 *R*, 열의 합을 *C*라고 합시다. `SCAN 1 1`의 답은 *R* + *C* − 4입니다. 어디서
    한 번 더 탐지하면 둘 다 구할 수 있을까요?
  figure:
    rows: 1/6 6 2 5 6 2
    solver: textbook
    view: truth
    steps: 0-1
    step: 1

- en: >-
    `SCAN 1 m` gives *R* − *C* + 2*m* − 2, so you know the row sum *R* and the column sum *C*. Row
    *R*/2, rounded down, lies between the chests' rows. What do the steps up and down from there add
    up to?
  zh: >-
    `SCAN 1 m` 得到 *R* − *C* + 2*m* − 2，于是行号之和 *R* 与列号之和 *C* 都知道了。第 *R*/2 行（向
    下取整）位于两个宝箱的行之间。从那里向上和向下的步数之和是什么？
  ko: >-
    `SCAN 1 m`의 답은 *R* − *C* + 2*m* − 2이므로 행의 합 *R*과 열의 합 *C*를 알게 됩니다.
    *R*/2행(내림)은 두 상자의 행 사이에 있습니다. 거기서 위아래로 가는 걸음의 합은 무엇일까요?
  figure:
    rows: 1/6 6 2 5 6 2
    view: plain
    draw: "box 4 1 4 6 blue;arrow 4 5 2 5 orange;arrow 4 2 6 2 orange"

- en: >-
    A scan at (*R*/2, 1) gives the gap between the chests' rows, plus *C* − 2. A sum and a gap give
    both rows, and a scan at (1, *C*/2) does the same for the columns. Four cells are left, but only
    three operations.
  zh: >-
    在 (*R*/2, 1) 探测，得到两个宝箱的行号之差加上 *C* − 2。有了和与差就能求出两行，再
    在 (1, *C*/2) 探测，同样求出两列。还剩四个格子，操作却只剩三次。
  ko: >-
    (*R*/2, 1)에서 탐지하면 두 상자의 행의 차에 *C* − 2를 더한 값이 나옵니다. 합과 차로 두 행을
    구하고, (1, *C*/2)에서 탐지해 두 열도 구합니다. 남은 칸은 넷인데 동작은 세 번뿐입니다.

- en: >-
    The chests are in opposite corners of the box that their rows and columns make. Dig one corner.
    If a chest comes up, dig the opposite corner, and if not, dig the other two.
  zh: >-
    两个宝箱位于这两行两列围成的矩形的对角。先挖一个角：挖到了就挖它的对角，没挖到就挖另外两个角。
  ko: >-
    두 상자는 두 행과 두 열이 이루는 직사각형의 마주 보는 모서리에 있습니다. 한 모서리를 파 보세요.
    상자가 나오면 맞은편 모서리를, 안 나오면 나머지 두 모서리를 팝니다.
  figure:
    rows: 1/6 6 2 5 6 2
    solver: textbook
    steps: 4-7
    step: 5
