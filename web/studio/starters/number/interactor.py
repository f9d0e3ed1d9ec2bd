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


n, secret = map(int, open(sys.argv[1]).read().split())
limit = (n - 1).bit_length()
print(n, flush=True)

for queries, verb in enumerate(words):
    if verb == "!":
        finish(read_number(1, n) == secret, f"The number is {secret}")
    if verb != "?":
        finish(False, "Expected ? or !")
    if queries == limit:
        finish(False, f"More than {limit} queries")
    print("YES" if secret <= read_number(1, n) else "NO", flush=True)
finish(False, "No answer")
