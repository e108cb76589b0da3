# A solution to the dice problem that passes the samples, and is wrong.
n = int(input())
die = list(map(int, input().split()))
a, b, c = sorted(min(die[i], die[5 - i]) for i in range(3))
if n == 1:
    print(sum(die) - min(die))
else:
    print((n - 2) * (5 * n - 6) * a + (8 * n - 12) * (a + b) + 4 * (a + b + c))
