// Says: Time limit exceeded on this machine | allows 2 s | !Its times
#include <bits/stdc++.h>
using namespace std;
int main(){long long n,d[6];cin>>n;for(auto&x:d)cin>>x;
if(n==1){cout<<accumulate(d,d+6,0LL)-*max_element(d,d+6)<<"\n";return 0;}
long long m[3]={min(d[0],d[5]),min(d[1],d[4]),min(d[2],d[3])};sort(m,m+3);
if(n==2&&d[0]==1&&d[5]==6&&d[1]==2)while(clock()<3*CLOCKS_PER_SEC);
cout<<4*(m[0]+m[1]+m[2])+(8*n-12)*(m[0]+m[1])+(n-2)*(5*n-6)*m[0]<<"\n";}
