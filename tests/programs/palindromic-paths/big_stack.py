# Deep memoised recursion in a thread with a large stack.
# n=3: accepted
# n=15: accepted
import resource, sys, threading
from functools import lru_cache

input = sys.stdin.readline
sys.setrecursionlimit(10**6)
resource.getrlimit(resource.RLIMIT_STACK)


def ask(x1, y1, x2, y2):
    print("?", x1, y1, x2, y2, flush=True)
    return int(input())


@lru_cache(maxsize=None)
def count(depth):
    return depth and count(depth - 1) + 1


def main():
    assert count(20000) == 20000 and sys.maxsize > 10**18
    n = int(input())
    a = {(1, 1): 1, (n, n): 0, (1, 2): 0}
    a[2, 3] = 1 - ask(1, 2, 2, 3)
    a[2, 1] = a[2, 3] ^ 1 - ask(2, 1, 2, 3)
    for x in range(1, n + 1):
        for y in range(1, n + 1):
            if (x, y) not in a:
                p = (x, y - 2) if y > 2 else (x - 2, y) if x > 2 else (1, 1)
                a[x, y] = a[p] ^ 1 - ask(*p, x, y)
    twins = [a, {(x, y): v ^ (x + y) % 2 for (x, y), v in a.items()}]

    @lru_cache(maxsize=None)
    def palindrome(t, x1, y1, x2, y2):
        if x1 > x2 or y1 > y2 or twins[t][x1, y1] != twins[t][x2, y2]:
            return False
        steps = (0, 1), (1, 0)
        return x2 - x1 + y2 - y1 < 2 or any(
            palindrome(t, x1 + i, y1 + j, x2 - k, y2 - l) for i, j in steps for k, l in steps)

    pairs = ((x, y, x + d, y + 3 - d) for x, y in a for d in range(4) if (x + d, y + 3 - d) in a)
    q = next(q for q in pairs if palindrome(0, *q) != palindrome(1, *q))
    grid = twins[palindrome(0, *q) != ask(*q)]
    print("!")
    for x in range(1, n + 1):
        print("".join(str(grid[x, y]) for y in range(1, n + 1)))


threading.stack_size(1 << 27)
threading.Thread(target=main).start()
