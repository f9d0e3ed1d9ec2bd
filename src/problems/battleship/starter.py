def tell(verb, x, y):
    """Sends "? x y" or "! x y" and returns the reply."""
    print(verb, x, y, flush=True)
    reply = int(input())
    if reply == -1:
        exit()
    return reply


def find_empty_square(n):
    # Your turn: this needs far more than 6n queries.
    for x in range(1, n):
        for y in range(1, n):
            square = [(x, y), (x, y + 1),
                      (x + 1, y), (x + 1, y + 1)]
            if not any(tell("?", *c) for c in square):
                return x, y
    return -1, -1


for _ in range(int(input())):
    n = int(input())
    tell("!", *find_empty_square(n))
