// Says: Memory limit exceeded | allows 128 MB
#include <bits/stdc++.h>
using namespace std;
int main(){long long n,d[6];cin>>n;for(auto&x:d)cin>>x;
if(n==1){cout<<accumulate(d,d+6,0LL)-*max_element(d,d+6)<<"\n";return 0;}
long long m[3]={min(d[0],d[5]),min(d[1],d[4]),min(d[2],d[3])};sort(m,m+3);
vector<array<long long,40>> rows(n); for(auto&r:rows) r[0]=m[0];
cout<<4*(m[0]+m[1]+m[2])+(8*n-12)*(m[0]+m[1])+(n-2)*(5*n-6)*rows[n/2][0]<<"\n";}
