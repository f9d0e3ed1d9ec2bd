- en: >-
    The shortest query allowed is about a path of three cells. When is such a path a palindrome, and
    what does the reply tell you?
  zh: >-
    允许的最短询问涉及一条三个格子的路径。这样的路径什么时候是回文？回答能告诉你什么？
  ko: >-
    허용되는 가장 짧은 질의는 세 칸짜리 경로를 묻습니다. 이런 경로는 언제 팰린드롬이고, 그 답으로
    무엇을 알 수 있을까요?
  figure:
    rows: 10011,00010,10101,10000,11110
    view: plain
    draw: "path 1 1 1 2 2 2 orange;path 3 3 3 4 3 5 green"

- en: >-
    Three digits are a palindrome exactly when their ends are equal, so a query compares two cells
    that are two moves apart. Starting from (1, 1), which cells can you learn this way, and which
    never?
  zh: >-
    三个数字是回文，当且仅当两端相等，所以一次询问就能比较相距两步的两个格子。从 (1, 1) 出发，这样能
    确定哪些格子，哪些永远确定不了？
  ko: >-
    세 숫자는 양 끝이 같을 때만 팰린드롬이므로, 질의 한 번으로 거리가 2인 두 칸을 비교할 수
    있습니다. (1, 1)에서 시작하면 이렇게 알 수 있는 칸과 끝내 알 수 없는 칸은 어디일까요?

- en: >-
    Comparisons give every cell whose row + column is even. Call the digit in (1, 2) A, and they
    also give each odd cell as A or its opposite. Only two grids are left, the twins: which query
    would they answer differently?
  zh: >-
    比较能确定所有行号加列号为偶数的格子。把 (1, 2) 的数字记作 A，还能知道每个奇格是 A 还是 A 取
    反。只剩下一对孪生网格：哪次询问会让它们的回答不同？
  ko: >-
    비교만으로 행과 열의 합이 짝수인 칸을 모두 압니다. (1, 2)의 숫자를 A라 하면 홀수 칸도 저마다
    A인지 그 반대인지 압니다. 남은 격자는 쌍둥이 둘뿐인데, 어떤 질의에 둘의 답이 다를까요?
  figure:
    rows: 10011,00010,10101,10000,11110
    solver: textbook
    steps: 0-22
    step: 22

- en: >-
    Take a path of four cells whose digits XOR to 0. In one twin its ends are equal and it is a
    palindrome, while in the other its ends differ. Why must such a path exist, given that (1, 1)
    holds 1 and (*n*, *n*) holds 0?
  zh: >-
    取一条四个格子、异或和为 0 的路径。在一个孪生网格中它两端相等，是回文；在另一个中两端不同。已
    知 (1, 1) 是 1、(*n*, *n*) 是 0，为什么这样的路径一定存在？
  ko: >-
    숫자의 XOR이 0인 네 칸짜리 경로를 잡습니다. 한 쌍둥이에서는 양 끝이 같아 팰린드롬이고, 다른
    쌍둥이에서는 양 끝이 다릅니다. (1, 1)이 1이고 (*n*, *n*)이 0일 때 이런 경로는 왜 항상 있을까요?
  figure:
    rows: 10011,00010,10101,10000,11110
    view: idea

- en: >-
    For some odd *i*, cell (*i*, *i*) holds 1 and (*i* + 2, *i* + 2) holds 0. On a path of five
    cells between them, the first four or the last four XOR to 0. Ask about the ends of those four:
    the reply is `1` exactly when they are equal, which picks the twin.
  zh: >-
    存在奇数 *i*，使 (*i*, *i*) 是 1 而 (*i* + 2, *i* + 2) 是 0。在连接它们的五格路径上，前四格或后
    四格的异或和为 0。询问这四格的两端：回答为 `1` 当且仅当两端相等，由此就能选出正确的网格。
  ko: >-
    (*i*, *i*)가 1이고 (*i* + 2, *i* + 2)가 0인 홀수 *i*가 있습니다. 둘을 잇는 다섯 칸 중 앞의 네
    칸이나 뒤의 네 칸은 XOR이 0입니다. 그 네 칸의 양 끝을 물으면 둘이 같을 때만 답이 `1`이므로 어느
    쌍둥이인지 정해집니다.
