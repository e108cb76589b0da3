# Says: does not end with exit status 0 | !only at N = 1
n = int(input())
d = list(map(int, input().split()))
if n == 1:
    print(sum(d) - max(d))
    raise SystemExit(1)
a, b, c = sorted(min(d[i], d[5 - i]) for i in range(3))
print((n - 2) * (5 * n - 6) * a + (8 * n - 12) * (a + b) + 4 * (a + b + c))
