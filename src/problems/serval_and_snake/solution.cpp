// A count is odd exactly when the rectangle holds one end of
// the snake. So the odd cuts across the board are those between
// the ends, which gives their rows and their columns. At most
// 999 + 999 + 10 = 2008 queries.
#include <cstdlib>
#include <iostream>
#include <utility>
using namespace std;

// Does the rectangle hold exactly one end?
bool one_end(int x1, int y1, int x2, int y2) {
    cout << "? " << x1 << ' ' << y1 << ' '
         << x2 << ' ' << y2 << endl;
    int reply;
    if (!(cin >> reply) || reply == -1) exit(0);
    return reply % 2 == 1;
}

// The first i in 1..n for which reached(i) is true.
template <class Test>
int first_true(int n, Test reached) {
    int low = 1, high = n;
    while (low < high) {
        int mid = (low + high) / 2;
        cerr << "@note An odd count puts the end in here.\n";
        if (reached(mid))
            high = mid;
        else
            low = mid + 1;
    }
    return low;
}

int main() {
    int n;
    cin >> n;

    // The ends are (x1, y1) and (x2, y2). 0 is unknown.
    int x1 = 0, y1 = 0, x2 = 0, y2 = 0;

    cerr << "@phase Cut between rows\n";
    for (int i = 1; i < n; i++) {
        if (!one_end(1, 1, i, n)) continue;
        if (x1 == 0) x1 = i;
        x2 = i + 1;
    }

    cerr << "@phase Cut between columns\n";
    for (int i = 1; i < n; i++) {
        if (!one_end(1, 1, n, i)) continue;
        if (y1 == 0) y1 = i;
        y2 = i + 1;
    }

    if (x1 == 0) {
        cerr << "@phase Find the shared row\n";
        x1 = x2 = first_true(
            n, [&](int x) { return one_end(1, y1, x, y1); });
    } else if (y1 == 0) {
        cerr << "@phase Find the shared column\n";
        y1 = y2 = first_true(
            n, [&](int y) { return one_end(x1, 1, x1, y); });
    } else {
        cerr << "@phase Pair rows with columns\n";
        cerr << "@note Is this corner of their box an end?\n";
        if (!one_end(x1, y1, x1, y1)) swap(y1, y2);
    }

    cout << "! " << x1 << ' ' << y1 << ' '
         << x2 << ' ' << y2 << endl;
}
