main() {
    long long n, d[6], all = 0, top = 0, one = 999, two = 999, three = 999;
    int i, j, k;
    scanf("%lld", &n);
    for (i = 0; i < 6; i++) {
        scanf("%lld", &d[i]);
        all += d[i];
        if (d[i] > top) top = d[i];
    }
    for (i = 0; i < 6; i++)
        for (j = 0; j < 6; j++)
            for (k = 0; k < 6; k++) {
                if (i == j || j == k || i == k || i + j == 5 || j + k == 5 || i + k == 5) continue;
                if (d[i] < one) one = d[i];
                if (d[i] + d[j] < two) two = d[i] + d[j];
                if (d[i] + d[j] + d[k] < three) three = d[i] + d[j] + d[k];
            }
    printf("%lld\n", n == 1 ? all - top : (n - 2) * (5 * n - 6) * one + (8 * n - 12) * two + 4 * three);
}
