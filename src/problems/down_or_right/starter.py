def ask(r1, c1, r2, c2):
    """Is there a path from (r1, c1) to (r2, c2)?
    They must be at least n - 1 moves apart."""
    print("?", r1, c1, r2, c2, flush=True)
    reply = input()
    if reply == "BAD":
        exit()
    return reply == "YES"


n = int(input())

# Your turn: this tries just two paths.
down, right = "D" * (n - 1), "R" * (n - 1)
if ask(1, 1, n, 1) and ask(n, 1, n, n):
    print("!", down + right, flush=True)
else:
    print("!", right + down, flush=True)
