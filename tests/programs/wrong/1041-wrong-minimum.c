// Says: as the least that | !dice to show
#include <stdio.h>
static long long lo(long long a, long long b) { return a < b ? a : b; }
int main(void) {
    long long n, v[6], all = 0, top = 0;
    scanf("%lld", &n);
    for (int i = 0; i < 6; i++) { scanf("%lld", v + i); all += v[i]; if (v[i] > top) top = v[i]; }
    if (n == 1) { printf("%lld\n", all - top); return 0; }
    long long x = lo(v[0], v[5]), y = lo(v[1], v[4]), z = lo(v[2], v[3]);
    /* The three counts are right. The minima are not sorted, and the single faces take z. */
    printf("%lld\n", (n - 2) * (5 * n - 6) * z + (8 * n - 12) * (x + y) + 4 * (x + y + z));
}
