# Reads a test on stdin, and exits with 42 if it is valid.
import sys

n, m, *grid = sys.stdin.read().split()
assert len(grid) == int(n) <= 1000, "there are not n rows"
assert all(len(row) == int(m) <= 1000 for row in grid), "a row does not have m cells"
assert set("".join(grid)) - {"."} == {"#"}, "a cell is not . or #, or there is no rock"
sys.exit(42)
