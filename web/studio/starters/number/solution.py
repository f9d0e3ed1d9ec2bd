import sys

low, high = 1, int(input())
while low < high:
    middle = (low + high) // 2
    # Lines of stderr that start with @ draw on the board.
    print(f"@clear\n@box 1 {low} 1 {high} orange", file=sys.stderr)
    print("?", middle, flush=True)
    if input() == "YES":
        high = middle
    else:
        low = middle + 1
print("!", low, flush=True)
