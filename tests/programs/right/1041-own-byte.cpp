#include <algorithm>
#include <cstddef>
#include <iostream>
using namespace std;
typedef long long byte;
byte unused;

int main() {
    long long n, d[6], all = 0;
    cin >> n;
    for (long long& x : d) cin >> x, all += x;
    long long low[3] = {min(d[0], d[5]), min(d[1], d[4]), min(d[2], d[3])};
    sort(low, low + 3);
    long long a = low[0], b = low[1], c = low[2];
    if (n == 1) cout << all - *max_element(d, d + 6) << endl;
    else cout << (n - 2) * (5 * n - 6) * a + (8 * n - 12) * (a + b) + 4 * (a + b + c) << endl;
}
