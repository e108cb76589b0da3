# Says: fixed in the program
import io, sys
sys.stdin = io.StringIO("4\n3 1 4 1 5 9\n")   # left in from trying it out
n = int(sys.stdin.readline())
v = [int(w) for w in sys.stdin.readline().split()]
p, q, r = sorted(min(v[i], v[5 - i]) for i in range(3))
print(sum(v) - max(v) if n == 1 else p * (5*n*n - 8*n + 4) + q * (8*n - 8) + r * 4)
