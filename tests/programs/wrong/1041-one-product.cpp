// Says: one product overflows | line 14
#include <algorithm>
#include <iostream>
using namespace std;

int main() {
    long long n, d[6], all = 0;
    cin >> n;
    for (long long& x : d) cin >> x, all += x;
    long long low[3] = {min(d[0], d[5]), min(d[1], d[4]), min(d[2], d[3])};
    sort(low, low + 3);
    long long a = low[0], b = low[1], c = low[2];
    int side = n - 2;
    long long lid = side * side;
    if (n == 1) cout << all - *max_element(d, d + 6) << endl;
    else cout << lid * a + 4 * (n - 1) * (n - 2) * a + (8 * n - 12) * (a + b) + 4 * (a + b + c) << endl;
}
