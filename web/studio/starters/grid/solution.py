def rocks_in(top, left, bottom, right):
    print("?", top, left, bottom, right, flush=True)
    return int(input())


top = left = 1
bottom, right = map(int, input().split())
while top < bottom:
    middle = (top + bottom) // 2
    if rocks_in(top, left, middle, right) > 0:
        bottom = middle
    else:
        top = middle + 1
while left < right:
    middle = (left + right) // 2
    if rocks_in(top, left, bottom, middle) > 0:
        right = middle
    else:
        left = middle + 1
print("!", top, left, flush=True)
