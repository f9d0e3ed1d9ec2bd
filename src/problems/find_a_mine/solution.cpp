// The distance from a corner puts a mine on one diagonal. Each
// end of that diagonal points at the mine, unless the other
// mine is nearer to it, and the other mine cannot be nearer to
// both ends. A fourth query tells which end to trust.
#include <algorithm>
#include <cstdlib>
#include <iostream>
using namespace std;

// How many steps is (x, y) from the nearer mine?
int ask(int x, int y) {
    cout << "? " << x << ' ' << y << endl;
    int reply;
    if (!(cin >> reply)) exit(0);
    return reply;
}

void find_mine(int n, int m) {
    // Some mine has row + column = sum.
    cerr << "@note A corner gives a diagonal with a mine.\n";
    int sum = ask(1, 1) + 2;

    // The rows of the diagonal's ends.
    int bottom = min(n, sum - 1), top = max(1, sum - m);

    // Each cell along the diagonal is two steps farther.
    cerr << "@note Measure from the diagonal's lower end.\n";
    int first = bottom - ask(bottom, sum - bottom) / 2;
    cerr << "@note Measure from the diagonal's upper end.\n";
    int second = top + ask(top, sum - top) / 2;

    cerr << "@note Try the cell that the lower end gave.\n";
    int x = ask(first, sum - first) == 0 ? first : second;
    cout << "! " << x << ' ' << sum - x << endl;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        int n, m;
        cin >> n >> m;
        find_mine(n, m);
    }
}
