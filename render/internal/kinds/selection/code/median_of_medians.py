from typing import Any

# Indices start at 1, so a[0] is not used. ¦ 下标从 1 开始，不用 a[0]。 @if:base=1
GROUP = 5  # @set:group


def select(a: list, l: int, r: int, goal: int) -> Any:  # @select(a, ...)
    # Rank k belongs at the index goal = k - 1. ¦ 第 k 小的项应在下标 goal = k - 1 处。 @if:base=0
    # Rank k belongs at the index goal = k. ¦ 第 k 小的项应在下标 goal = k 处。 @if:base=1
    if r - l < GROUP:
        return sorted(a[l : r + 1])[goal - l]  # @short
    medians = []
    for i in range(l, r + 1, GROUP):  # @grouped
        j = min(i + GROUP, r + 1)
        a[i:j] = sorted(a[i:j])
        m = (i + j - 1) // 2
        medians.append((a[m], m))
    last = len(medians) - 1
    x, p = select(medians, 0, last, last // 2)  # @median
    lt, gt = partition(a, l, r, p)  # @parted
    if goal < lt:
        return select(a, l, lt - 1, goal)  # @go-left
    if goal > gt:
        return select(a, gt + 1, r, goal)  # @go-right
    return x  # @found


def partition(a: list, l: int, r: int, p: int) -> tuple:
    a[l], a[p] = a[p], a[l]
    x, lt, i, gt = a[l], l, l + 1, r
    while i <= gt:
        if a[i] < x:
            a[lt], a[i] = a[i], a[lt]
            lt, i = lt + 1, i + 1
        elif a[i] > x:
            a[i], a[gt] = a[gt], a[i]
            gt -= 1
        else:
            i += 1
    return lt, gt  # all of a[lt..gt] equal x ¦ a[lt..gt] 都等于 x
