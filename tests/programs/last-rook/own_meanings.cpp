// Names and orders of its own, where libc++ has others and g++'s library has none.
// n=9: accepted
#include <cassert>
#include <iostream>
#include <map>
#include <set>
using namespace std;

struct Line { int index; };

namespace std {
template <> struct less<Line> {
    bool operator()(Line a, Line b) const { return a.index < b.index; }
};
template <> struct less<int> {
    bool operator()(int a, int b) const { return a > b; }
};
template <> struct greater<pair<int, int>> {
    bool operator()(pair<int, int> a, pair<int, int> b) const { return a.second > b.second; }
};
}

int x1, y1, queue[2];

int main() {
    set<int> numbers{1, 3};
    numbers.insert(2);
    map<int, int> squares;
    squares[1] = 1, squares[2] = 4;
    set<pair<int, int>, greater<pair<int, int>>> pairs{{1, 9}, {2, 3}};
    assert(*numbers.begin() == 3 && squares.begin()->second == 4 && pairs.begin()->first == 1);

    int n;
    cin >> n;
    for (auto [side] : set<Line>{{1}, {0}}) {
        for (int& at = queue[side] = 1; at < n; at++) {
            if (side == 0) cout << "? " << at << ' ' << at << " 1 " << n << endl;
            else cout << "? 1 " << n << ' ' << at << ' ' << at << endl;
            int rooks;
            cin >> rooks;
            if (rooks == 0) break;
        }
    }
    x1 = queue[0], y1 = queue[1];
    cout << "! " << x1 << ' ' << y1 << endl;
}
