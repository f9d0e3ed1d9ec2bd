import sys


def is_less(i, j):
    print("?", i, j, flush=True)
    return input() == "YES"


n = int(input())
order = []  # The places so far, from the least element up.
for i in range(1, n + 1):
    # Lines of stderr that start with @ explain the queries, or draw on the board.
    print("@phase Insert element", i, file=sys.stderr)
    low, high = 0, len(order)
    while low < high:
        middle = (low + high) // 2
        if is_less(i, order[middle]):
            high = middle
        else:
            low = middle + 1
    order.insert(low, i)
print("!", *(order.index(i) + 1 for i in range(1, n + 1)), flush=True)
