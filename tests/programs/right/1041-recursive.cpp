#include <algorithm>
#include <iostream>
using namespace std;

long long walls(long long n) {
    volatile long long layer[8] = {10 * n - 21};
    long long inner = n == 2 ? 0 : walls(n - 1);
    return n == 2 ? 0 : inner + layer[0];
}

int main() {
    long long n, d[6], all = 0;
    cin >> n;
    for (long long& x : d) cin >> x, all += x;
    long long low[3] = {min(d[0], d[5]), min(d[1], d[4]), min(d[2], d[3])};
    sort(low, low + 3);
    long long a = low[0], b = low[1], c = low[2];
    if (n == 1) cout << all - *max_element(d, d + 6) << endl;
    else cout << walls(n) * a + (8 * n - 12) * (a + b) + 4 * (a + b + c) << endl;
}
