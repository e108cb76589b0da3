# Says: dice to show 3 faces
n = int(input())
d = list(map(int, input().split()))
a, b, c = sorted(min(d[i], d[5 - i]) for i in range(3))
print(sum(d) - max(d) if n == 1 else (n - 2) * (5 * n - 6) * a + (8 * n - 12) * (a + b) + 8 * (a + b + c))
