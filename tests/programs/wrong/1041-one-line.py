# Says: another form
n, *d = map(int, input().split())
a, b, c = d[:3]
print(a)
