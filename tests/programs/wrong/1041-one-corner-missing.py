# Says: the least that 3 faces | !whenever N ≥
n=int(input())
d=list(map(int,input().split()))
if n==1:
    print(sum(d)-max(d))
else:
    two=min(d[i]+d[j] for i in range(6) for j in range(i) if i+j!=5)
    three=min(d[a]+d[b]+d[c] for a,b,c in [(0,1,2),(0,1,3),(0,2,4),(0,3,4),(5,1,2),(5,1,3),(5,2,4)])
    print(min(d)*(n-2)*(5*n-6)+two*(8*n-12)+three*4)
