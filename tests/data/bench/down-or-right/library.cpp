// A solution below all that a contestant pastes into every file.
#pragma GCC optimize("O3,unroll-loops")
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
using namespace std;
using namespace __gnu_pbds;

using ll = long long;
using ld = long double;
using pii = pair<int, int>;
using vi = vector<int>;
template <class T> using min_heap = priority_queue<T, vector<T>, greater<T>>;
template <class T>
using ordered_set = tree<T, null_type, less<T>, rb_tree_tag, tree_order_statistics_node_update>;

#define rep(i, a, b) for (int i = (a); i < (b); i++)
#define all(v) begin(v), end(v)
#define sz(v) int((v).size())

template <class T> bool chmin(T& a, const T& b) { return b < a ? a = b, true : false; }
template <class T> bool chmax(T& a, const T& b) { return a < b ? a = b, true : false; }
template <class A, class B> istream& operator>>(istream& in, pair<A, B>& p) { return in >> p.first >> p.second; }
template <class A, class B> ostream& operator<<(ostream& out, const pair<A, B>& p) { return out << p.first << ' ' << p.second; }
template <class T> istream& operator>>(istream& in, vector<T>& v) { for (T& x : v) in >> x; return in; }
template <class T> ostream& operator<<(ostream& out, const vector<T>& v) { for (const T& x : v) out << x << ' '; return out; }
template <class... T> void say(const T&... x) { ((cout << x << ' '), ...), cout << endl; }
#ifdef LOCAL
#define debug(...) [](const auto&... x) { cerr << #__VA_ARGS__ << ':', ((cerr << ' ' << x), ...), cerr << '\n'; }(__VA_ARGS__)
#else
#define debug(...)
#endif

mt19937_64 rng(chrono::steady_clock::now().time_since_epoch().count());
ll random_in(ll low, ll high) { return uniform_int_distribution<ll>(low, high)(rng); }

struct SafeHash {
    size_t operator()(uint64_t x) const {
        static const uint64_t salt = rng();
        x = (x ^ salt ^ x >> 31) * 0x9e3779b97f4a7c15;
        return x ^ x >> 29;
    }
};

template <int P> struct Mod {
    int v;
    Mod(ll x = 0) : v(int((x % P + P) % P)) {}
    friend Mod operator+(Mod a, Mod b) { return a.v + b.v; }
    friend Mod operator-(Mod a, Mod b) { return a.v - b.v; }
    friend Mod operator*(Mod a, Mod b) { return ll(a.v) * b.v; }
    friend Mod operator/(Mod a, Mod b) { return a * b.pow(P - 2); }
    Mod pow(ll e) const { return e ? (*this * *this).pow(e / 2) * (e % 2 ? *this : 1) : 1; }
};
using mint = Mod<998244353>;

const int N = 1e6 + 5;
int least_factor[N];
vector<mint> factorial{1};
mint choose(int n, int k) {
    while (sz(factorial) <= n) factorial.push_back(factorial.back() * sz(factorial));
    return k < 0 || k > n ? 0 : factorial[n] / (factorial[k] * factorial[n - k]);
}
void sieve() {
    rep(p, 2, N) if (!least_factor[p])
        for (int m = p; m < N; m += p) if (!least_factor[m]) least_factor[m] = p;
}

struct Dsu {
    vi up;
    Dsu(int n) : up(n, -1) {}
    int find(int x) { return up[x] < 0 ? x : up[x] = find(up[x]); }
    bool join(int a, int b) {
        if ((a = find(a)) == (b = find(b))) return false;
        if (up[a] > up[b]) swap(a, b);
        return up[a] += up[b], up[b] = a, true;
    }
};

template <class T> struct Fenwick {
    vector<T> sums;
    Fenwick(int n) : sums(n + 1) {}
    void add(int i, T x) { for (i++; i < sz(sums); i += i & -i) sums[i] += x; }
    T before(int i) { T s{}; for (; i; i &= i - 1) s += sums[i]; return s; }
};

map<array<int, 4>, bool> known;
bool ask(int a, int b, int c, int d) {
    auto [it, fresh] = known.try_emplace({a, b, c, d});
    if (!fresh) return it->second;
    say('?', a, b, c, d);
    string reply;
    cin >> reply;
    return it->second = reply == "YES";
}

int main() {
    ios::sync_with_stdio(false), cin.tie(nullptr);
    int n;
    cin >> n;
    string front, back;
    for (int r = 1, c = 1; r + c <= n;)
        if (ask(r + 1, c, n, n)) r++, front += 'D';
        else c++, front += 'R';
    for (int r = n, c = n; r + c > n + 1;)
        if (ask(1, 1, r, c - 1)) c--, back += 'R';
        else r--, back += 'D';
    reverse(all(back));
    debug(front, back);
    say('!', front + back);
}
