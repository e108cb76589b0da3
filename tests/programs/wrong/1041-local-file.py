# Says: A judge has no such file
import sys

sys.stdin = open("input.txt")
n = int(input())
d = list(map(int, input().split()))
a, b, c = sorted(min(d[i], d[5 - i]) for i in range(3))
print(sum(d) - max(d) if n == 1 else (n - 2) * (5 * n - 6) * a + (8 * n - 12) * (a + b) + 4 * (a + b + c))
