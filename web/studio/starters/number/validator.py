# Reads a test on stdin, and exits with 42 if it is valid.
import sys

n, secret = map(int, sys.stdin.read().split())
assert 1 <= secret <= n <= 10**9, "the number is not from 1 to n"
sys.exit(42)
