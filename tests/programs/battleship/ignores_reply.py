# Forgets that the judge replies to an answer, and takes that reply for the next n.
# n=5: accepted
# n=5,4: wrong-answer
for _ in range(int(input())):
    n = int(input())
    print("! -1 -1" if n % 2 else "! 2 2", flush=True)
