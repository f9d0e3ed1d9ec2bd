- en: >-
    Think as the judge does. What must an empty cell's neighbours look like, for one ban to leave it
    with no colour at all?
  zh: >-
    站在交互器的角度想一想。一个空格的邻格是什么样时，只禁用一种颜色就能让它无色可涂？
  ko: >-
    채점기의 입장에서 생각해 보세요. 빈칸의 이웃이 어떤 모습일 때, 한 색만 금지해도 그 칸에 칠할
    색이 없어질까요?

- en: >-
    If an empty cell touches two different colours, as (2, 2) does here, the judge bans the third
    for ever. Which familiar pattern gives all the neighbours of a cell the same colour?
  zh: >-
    如果一个空格像图中的 (2, 2) 那样与两种不同的颜色相邻，交互器就会永远禁用第三种。哪种熟悉的图案能
    让每个格子的邻格都同色？
  ko: >-
    그림의 (2, 2)처럼 빈칸이 서로 다른 두 색과 맞닿으면 채점기는 나머지 색을 끝까지 금지합니다. 어느
    칸이든 이웃이 모두 같은 색이 되는 익숙한 무늬는 무엇일까요?
  figure:
    n: 4
    seed: 1
    solver: row-by-row
    steps: 0-5
    step: 5

- en: >-
    Split the cells as on a chessboard, and put 1 only on cells with an even *i* + *j* and 2 only on
    the others. The judge cannot ban both, so you have a move while both classes have room. What can
    you do once one is full?
  zh: >-
    像国际象棋棋盘那样把格子分成两类，只把 1 涂在 *i* + *j* 为偶数的格子上，只把 2 涂在其余格子
    上。交互器不能同时禁用两者，所以只要两类都有空格就总能涂一格。一类涂满之后怎么办？
  ko: >-
    칸을 체스판처럼 나누어, 1은 *i* + *j*가 짝수인 칸에만, 2는 나머지 칸에만 칠합니다. 채점기가 둘
    다 금지할 수는 없으므로 양쪽에 빈칸이 있는 동안은 항상 칠할 수 있습니다. 한쪽이 다 차면 어떻게
    할까요?
  figure:
    n: 4
    seed: 2
    solver: textbook
    steps: 0-10
    step: 10

- en: >-
    Once one class of the chessboard is full, every empty cell touches only that class's colour. So
    both other colours are safe on it. Use its own class's colour, or 3 when that is banned.
  zh: >-
    一类格子涂满后，每个空格都只与那一类的颜色相邻，所以另外两种颜色都安全。涂它这一类自己的颜色，被
    禁用时就涂 3。
  ko: >-
    체스판의 한쪽이 다 차면 모든 빈칸은 그쪽의 색과만 맞닿습니다. 그래서 나머지 두 색이 모두
    안전합니다. 원래 칠할 색을 쓰되, 그 색이 금지되면 3을 쓰세요.
  figure:
    n: 4
    seed: 2
    solver: textbook
    steps: 10-16
    step: 11
