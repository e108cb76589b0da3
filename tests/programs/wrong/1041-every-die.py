# Says: about as N² | allows 8 s
n = int(input())
d = list(map(int, input().split()))
a, b, c = sorted(min(d[i], d[5 - i]) for i in range(3))
faces = sum(1 for _ in range(n - 2) for _ in range(5 * n - 6))
print(sum(d) - max(d) if n == 1 else faces * a + (8 * n - 12) * (a + b) + 4 * (a + b + c))
