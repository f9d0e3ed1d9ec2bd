// What g++ on Linux accepts, and clang with libc++ on 32 bits would not.
// n=9: accepted
#include <bits/stdc++.h>
#include <sys/resource.h>
#ifndef ATCODER
#include "my_debug.h"
#endif
using namespace std;
using ll = long long;
using ull = unsigned ll;
typedef unsigned ui;

void show(_Bit_reference bit) { cerr << (bit ? 'T' : 'F'); }

void print() { cout << endl; }
template <class First, class... Rest>
void print(const First& first, const Rest&... rest) { cout << first << ' ', print(rest...); }

struct Line {
    int index;
    bool operator<(const Line& other) { return index < other.index; }
};

template <size_t Size>
void check_search(bitset<Size> bits) {
    size_t found = bits._Find_first();
    for (size_t at = 0; at < Size; at++) {
        if (!bits[at]) continue;
        assert(found == at);
        found = bits._Find_next(at);
    }
    assert(found == Size && bits._Find_next(Size + 40) == Size);
}

int main() {
    for (auto word : {0ULL, 1ULL, 0x8000'0001'8000'0000ULL}) {
        check_search(bitset<5>(word)), check_search(~bitset<5>(word));
        check_search(bitset<130>(word) << 66), check_search(~bitset<130>(word));
    }
    rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    setrlimit(RLIMIT_STACK, &stack);
    uint n;
    cin >> n;
    int found[n] = {1, 1};
    int64_t spare = max(int64_t{-5}, 0L);
    vector<Line> sides{{1}, {0}};
    sort(sides.begin(), sides.end());
    for (auto [side] : sides) {
        for (int& at = found[side]; 0 < at < 2 && string("rook").contains("ok"); at++) {
            if (side == 0) cout << "? " << at << ' ' << at << " 1 " << n << endl;
            else cout << "? 1 " << n << ' ' << at << ' ' << at << endl;
            int rooks;
            cin >> rooks;
            if (rooks == spare + found[n - 1]) break;
        }
    }
    mutex guard;
    lock_guard held(guard);
    this_thread::sleep_for(1ms);
    print("!", found[0], found[1]);
    return source_location::current().line() == 0;
}
