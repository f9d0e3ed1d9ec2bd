// A solution inside a typical contest template.
// n=2: accepted
// n=20: accepted
// n=500: accepted
#pragma GCC optimize("O3,unroll-loops")
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
#ifndef __aarch64__
#pragma GCC target("popcnt")
#endif
using namespace std;
using namespace __gnu_pbds;
typedef tree<int, null_type, less<int>, rb_tree_tag, tree_order_statistics_node_update> ordered_set;
#define int long long
#define all(v) v.begin(), v.end()
int big[25000000];

bool ask(int a, int b, int c, int d) {
    cout << "? " << a << ' ' << b << ' ' << c << ' ' << d << endl;
    string s;
    cin >> s;
    return s == "YES";
}

main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    ios::sync_with_stdio(0), cin.tie(0);
    int n;
    cin >> n;
    int zeros[n] = {0};
    bitset<1000> bits;
    bits[n] = 1;
    ordered_set seen;
    seen.insert(n), seen.insert(1);
    big[n * 49999] = n;
    assert(__gcd(6 * n, 4 * n) == 2 * n && __lg(n * 8) == __lg(n) + 3 && zeros[n - 1] == 0);
    assert(((__int128)n << 100) >> 99 == 2 * n && bits._Find_first() == n);
    assert(seen.order_of_key(n) == 1 && *seen.find_by_order(1) == big[n * 49999]);
    assert(to_string((long double)n / 2).size() > 6 && clock() >= 0);

    string front, back;
    for (int r = 1, c = 1; r + c <= n;)
        if (ask(r + 1, c, n, n)) r++, front += 'D';
        else c++, front += 'R';
    for (int r = n, c = n; r + c > n + 1;)
        if (ask(1, 1, r, c - 1)) c--, back += 'R';
        else r--, back += 'D';
    reverse(all(back));
    cout << "! " << front << back << '\n';
}
