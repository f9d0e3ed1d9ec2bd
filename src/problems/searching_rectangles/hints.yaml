- en: >-
    Suppose that there were only one rectangle. Start with the whole board as your box, and move one
    side inward: how does the reply change?
  zh: >-
    假设只有一个矩形。把整个棋盘当作框，将一条边向内移动：回答会怎样变化？
  ko: >-
    직사각형이 하나뿐이라고 해 봅시다. 판 전체를 상자로 잡고 한 변을 안으로 옮기면 응답이 어떻게
    바뀔까요?

- en: >-
    As a side moves inward, the box holds the rectangle for a while, and then never again. So a
    binary search finds each side in 16 queries. With two rectangles, which test of the reply still
    behaves like that?
  zh: >-
    一条边向内移动时，框里起初有矩形，之后就一直没有，所以每条边用 16 次询问就能二分出来。有两个矩形
    时，怎样判断回答才仍有这种性质？
  ko: >-
    변을 안으로 옮기면 상자에 직사각형이 한동안 있다가 그 뒤로는 계속 없습니다. 그래서 변마다 질의
    16번의 이분 탐색으로 찾을 수 있습니다. 직사각형이 둘일 때는 응답을 어떻게 검사해야 이 성질이
    유지될까요?

- en: >-
    Move each side in as far as the reply stays at least 1. After all four, the box is exactly one
    of the rectangles. Where can the other be, given that they share no cell?
  zh: >-
    只要回答仍至少为 1，就把边继续向内移。四条边都移完后，框恰好就是其中一个矩形。既然两者没有公共格
    子，另一个可能在哪里？
  ko: >-
    응답이 1 이상인 동안 각 변을 최대한 안으로 옮깁니다. 네 변을 모두 옮기면 상자가 곧 직사각형
    하나입니다. 둘은 칸을 공유하지 않는데, 나머지는 어디에 있을 수 있을까요?
  figure:
    n: 8
    seed: 2
    solver: textbook
    view: truth
    steps: 0-9
    step: 9

- en: >-
    The second rectangle lies wholly below, left of, above or right of the first. Ask about each of
    those four strips of the board, unless it has no cells. Squeeze the one that holds a rectangle,
    with four more binary searches.
  zh: >-
    第二个矩形完全位于第一个的下方、左侧、上方或右侧。依次询问棋盘上的这四条区域，不存在的跳过。对含
    有矩形的那一条再做四次二分，把它收紧。
  ko: >-
    둘째 직사각형은 첫째의 아래, 왼쪽, 위, 오른쪽 중 한 곳에 완전히 들어 있습니다. 이 네 띠를 차례로
    묻되, 폭이 0인 띠는 건너뜁니다. 직사각형이 든 띠를 이분 탐색 네 번으로 조이세요.
  figure:
    n: 8
    seed: 2
    solver: textbook
    view: truth
    steps: 9-19
    step: 11
