- en: >-
    Forget the rule about distance for a moment. You stand on a cell from which the goal can be
    reached: which single query gives you a safe next move?
  zh: >-
    先不管距离的限制。你站在一个能到达终点的格子上：怎样只问一次，就知道下一步往哪走是安全的？
  ko: >-
    거리 제한은 잠시 잊어 봅시다. 도착점에 갈 수 있는 칸에 서 있을 때, 무엇을 한 번 물으면 안전한
    다음 이동을 알 수 있을까요?

- en: >-
    Ask whether the cell below reaches the goal: go down if it does, and right if not. That takes
    you to the antidiagonal, where the goal is too close to ask about. Which cell is far enough from
    the rest of the path?
  zh: >-
    询问下方的格子能否到达终点：能就向下，否则向右。这样可以走到副对角线，再往后终点就近得不能问
    了。哪个格子离剩下的路足够远？
  ko: >-
    아래 칸에서 도착점에 갈 수 있는지 물어, 갈 수 있으면 내려가고 아니면 오른쪽으로 갑니다. 이렇게
    반대각선까지 가면 도착점이 묻기에 너무 가까워집니다. 남은 경로에서 충분히 먼 칸은 어디일까요?
  figure:
    rows: 00000,01000,00010,10000,11010
    solver: textbook
    view: truth
    steps: 0-4
    step: 3

- en: >-
    Walk backwards from the goal too, asking whether the start reaches the next cell. But the two
    walks may follow different paths and miss each other, as they do here. How can you make them
    choose the same path?
  zh: >-
    再从终点倒着走，每次询问起点能否到达下一格。但两段路可能沿着不同的路径走，像图中这样彼此错过。怎
    样让它们选中同一条路径？
  ko: >-
    도착점에서도 거꾸로 걸으며, 출발점에서 다음 칸에 갈 수 있는지 묻습니다. 하지만 그림처럼 두
    절반이 서로 다른 경로를 따라 어긋날 수 있습니다. 어떻게 하면 같은 경로를 고르게 할 수 있을까요?
  figure:
    rows: 00000,01110,01110,01110,00000
    solver: always-vertical
    view: truth
    step: 8

- en: >-
    One path is the lowest of all, and a forward walk that prefers down follows it. A backward walk
    follows it too if it prefers left, and goes up only when it must. Make *n* − 1 moves from each
    end, and join the halves.
  zh: >-
    所有路径中有一条最低的，正向走时优先向下，走的就是它。反向走时优先向左、不得已才向上，走的也是
    它。从两端各走 *n* − 1 步，再把两段接起来。
  ko: >-
    모든 경로 중 가장 낮은 경로가 하나 있고, 앞으로 걸을 때 아래를 우선하면 그 경로를 따릅니다.
    거꾸로 걸을 때는 왼쪽을 우선하고 어쩔 수 없을 때만 올라가면 같은 경로를 따릅니다. 양 끝에서
    *n* − 1번씩 움직인 뒤 두 절반을 이으세요.
  figure:
    rows: 00000,01000,00010,10000,11010
    view: idea
