# Writes a test. Its arguments are n and a seed.
import random
import sys

n = int(sys.argv[1])
random.seed(int(sys.argv[2]))
rocks = set(random.sample(range(n * n), random.randint(1, n)))
print(n, n)
for row in range(n):
    print("".join("#" if row * n + col in rocks else "." for col in range(n)))
