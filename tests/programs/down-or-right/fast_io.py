# Replaces the standard streams, as contest templates do.
# n=9: accepted
# n=500: accepted
import atexit, io, os, sys


class FastOutput(io.IOBase):
    def __init__(self, file):
        self.fd, self.pending = file.fileno(), io.BytesIO()

    def write(self, text):
        self.pending.write(text.encode())

    def flush(self):
        os.write(self.fd, self.pending.getvalue())
        self.pending.truncate(0), self.pending.seek(0)


sys.stdout = FastOutput(sys.stdout)
input = lambda: os.read(0, max(os.fstat(0).st_size, 8192)).decode().strip()


def ask(*cells):
    print("?", *cells, flush=True)
    return input() == "YES"


n = int(input())
front = back = ""
r = c = 1
while r + c <= n:
    if ask(r + 1, c, n, n): r += 1; front += "D"
    else: c += 1; front += "R"
r = c = n
while r + c > n + 1:
    if ask(1, 1, r, c - 1): c -= 1; back = "R" + back
    else: r -= 1; back = "D" + back
atexit.register(print, "!", front + back)
