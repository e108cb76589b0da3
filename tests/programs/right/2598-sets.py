def turns(cube):
    found, waiting = set(), [tuple(cube)]
    while waiting:
        f, r, b, l, u, d = held = waiting.pop()
        if held not in found:
            found.add(held)
            waiting += [(r, b, l, f, u, d), (u, r, d, l, b, f)]
    return found


towers = [()]
for _ in range(4):
    held = turns(input().strip())
    towers = [t + (h,) for t in towers for h in held if all(h[s] != below[s] for below in t for s in range(4))]
print(len({min((tuple(h[s:4] + h[:s] for h in t), t[3][4]) for s in range(4)) for t in towers}))
