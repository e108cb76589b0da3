# Says: general formula at N = 1 | opposite faces
n = int(input())
d = list(map(int, input().split()))
a, b, c = sorted(d)[:3]
print((n - 2) * (5 * n - 6) * a + (8 * n - 12) * (a + b) + 4 * (a + b + c))
