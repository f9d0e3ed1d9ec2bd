# The judge. It reads a test from argv[1], and talks to the solution on stdin and stdout.
import sys

words = (word for line in sys.stdin for word in line.split())


def finish(accepted, message):
    """The Kattis convention: 42 accepts the run, and 43 rejects it."""
    with open(sys.argv[3] + "judgemessage.txt", "w") as file:
        print(message, file=file)
    sys.exit(42 if accepted else 43)


def read_number(least, most):
    word = next(words, "")
    if not (word.isdecimal() and least <= int(word) <= most):
        finish(False, f"Expected a number from {least} to {most}")
    return int(word)


n, m, *grid = open(sys.argv[1]).read().split()
n, m = int(n), int(m)
limit = (n - 1).bit_length() + (m - 1).bit_length()
print(n, m, flush=True)

for queries, verb in enumerate(words):
    if verb == "!":
        row, col = read_number(1, n), read_number(1, m)
        found = grid[row - 1][col - 1] == "#"
        # Lines of stderr that start with @ draw on the board.
        print("@box", row, col, row, col, "green" if found else "red", file=sys.stderr)
        finish(found, "That cell is a rock" if found else "That cell is empty")
    if verb != "?":
        finish(False, "Expected ? or !")
    if queries == limit:
        finish(False, f"More than {limit} queries")
    top, left = read_number(1, n), read_number(1, m)
    bottom, right = read_number(top, n), read_number(left, m)
    print(sum(row.count("#", left - 1, right) for row in grid[top - 1 : bottom]), flush=True)
finish(False, "No answer")
