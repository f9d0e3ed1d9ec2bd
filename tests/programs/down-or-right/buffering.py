# One way of writing a query and reading the reply for each n.
import os
import sys

n = int(os.read(0, 9))
line = lambda: sys.stdin.readline()
own_input = open(0) if n == 11 else None


def exchange(q):
    if n == 2: print(q, flush=True); return input()                         # n=2: accepted
    if n == 3: print(q); return input()                                     # n=3: accepted
    if n == 4: print(q); return line()                                      # n=4: idle
    if n == 5: print(q); sys.stdout.flush(); return line()                  # n=5: accepted
    if n == 6: print(q, flush=True); return sys.stdin.buffer.readline()     # n=6: accepted
    if n == 7: sys.stdout.write(q + "\n"); return sys.stdin.buffer.readline()  # n=7: idle
    if n == 8: os.write(1, q.encode() + b"\n"); return os.read(0, 99)       # n=8: accepted
    if n == 9: print(q, flush=True); return sys.stdin.read()                # n=9: idle
    if n == 10: print(q, end="", flush=True); return input()                # n=10: idle
    if n == 11: print(q, flush=True); return own_input.readline()           # n=11: accepted
    if n == 12: return input(q + "\n")                                      # n=12: accepted


def ask(*cells):
    return "YES" in str(exchange("? %d %d %d %d" % cells))


front = back = ""
r = c = 1
while r + c <= n:
    if ask(r + 1, c, n, n): r += 1; front += "D"
    else: c += 1; front += "R"
r = c = n
while r + c > n + 1:
    if ask(1, 1, r, c - 1): c -= 1; back = "R" + back
    else: r -= 1; back = "D" + back
print("!", front + back)
