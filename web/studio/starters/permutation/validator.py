# Reads a test on stdin, and exits with 42 if it is valid.
import sys

n, *values = map(int, sys.stdin.read().split())
assert 1 <= n <= 1000, "n is not from 1 to 1000"
assert sorted(values) == list(range(1, n + 1)), "this is no permutation of 1 to n"
sys.exit(42)
