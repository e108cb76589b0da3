// Says: Wrong answer | !no such file
#include <stdio.h>
int main(void) {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    long long n;
    scanf("%lld", &n);
    printf("%lld\n", 5 * n * n);
}
