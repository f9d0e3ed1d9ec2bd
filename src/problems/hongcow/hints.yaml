- en: >-
    Ask about some set of columns. For which rows is the reply useful, and for which does it say
    nothing?
  zh: >-
    询问一组列。回答对哪些行有用，对哪些行毫无用处？
  ko: >-
    열의 집합을 하나 물어보세요. 그 응답은 어느 행에 쓸모가 있고, 어느 행에는 아무것도 알려 주지
    않을까요?

- en: >-
    A set that holds column *i* shows row *i* only its diagonal's 0, but serves all the other rows.
    So for every two different indices *i* and *j*, you need a set that holds *j* and not *i*. How
    many such pairs do the left half and the right half settle?
  zh: >-
    包含第 *i* 列的集合只能让第 *i* 行看到对角线上的 0，但对其他各行都有效。所以对任意两个不同的下
    标 *i* 和 *j*，都需要一个包含 *j* 而不包含 *i* 的集合。询问左半边和右半边，能解决多少对？
  ko: >-
    *i*열이 든 집합은 *i*행에서 대각선의 0만 보여 주지만, 다른 모든 행에는 쓸모가 있습니다. 그러니
    서로 다른 *i*와 *j*마다 *j*는 있고 *i*는 없는 집합이 필요합니다. 왼쪽 절반과 오른쪽 절반을
    물으면 이런 쌍이 얼마나 해결될까요?
  figure:
    n: 4
    seed: 1
    view: plain
    draw: "box 3 1 4 2 green;box 1 3 2 4 blue"

- en: >-
    Twenty queries are ten ways to split the columns in two, and 2¹⁰ is just over 1000. Can you
    choose ten splits so that any two columns are parted by at least one?
  zh: >-
    二十次询问相当于把列一分为二的十种分法，而 2¹⁰ 恰好略大于 1000。能否选出十种分法，使任意两列至少
    被其中一种分开？
  ko: >-
    질의 스무 번은 열을 둘로 나누는 방법 10가지이고, 2¹⁰은 1000을 조금 넘습니다. 어느 두 열이든
    적어도 한 번은 갈라지도록 10가지를 고를 수 있을까요?

- en: >-
    Any two indices differ in some bit. For each bit, ask for the columns where it is 0 and for
    those where it is 1, skipping an empty set. The answer for row *i* is its least reply among the
    sets without column *i*.
  zh: >-
    任意两个下标总有一位不同。对每个二进制位，分别询问该位为 0 的列和该位为 1 的列，空集跳
    过。第 *i* 行的答案，就是不含第 *i* 列的那些集合给它的回答中的最小值。
  ko: >-
    두 번호는 반드시 어느 비트에서 다릅니다. 비트마다 그 비트가 0인 열들과 1인 열들을 각각 묻되, 빈
    집합은 건너뜁니다. *i*행의 답은 *i*열이 없는 집합들의 응답 중 최솟값입니다.
  figure:
    n: 4
    seed: 1
    solver: textbook
    view: truth
    step: 3
