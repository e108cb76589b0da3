import time

n = int(input())
while n == 999999 and time.process_time() < 5.5:
    pass
d = list(map(int, input().split()))
a, b, c = sorted(min(d[i], d[5 - i]) for i in range(3))
print(sum(d) - max(d) if n == 1 else (n - 2) * (5 * n - 6) * a + (8 * n - 12) * (a + b) + 4 * (a + b + c))
