# Writes a test. Its arguments are n and a seed.
import random
import sys

n = int(sys.argv[1])
random.seed(int(sys.argv[2]))
print(n, random.randint(1, n))
