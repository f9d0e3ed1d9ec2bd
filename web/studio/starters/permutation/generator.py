# Writes a test. Its arguments are n and a seed.
import random
import sys

n = int(sys.argv[1])
random.seed(int(sys.argv[2]))
print(n)
print(*random.sample(range(1, n + 1), n))
