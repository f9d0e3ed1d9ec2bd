// Whole rows hold one rook each, unless the free row is among
// them. So a binary search finds the free row, and another the
// free column: at most 10 + 10 queries.
#include <cstdlib>
#include <iostream>
using namespace std;

// How many rooks are in rows a..b and columns c..d?
int ask(int a, int b, int c, int d) {
    cout << "? " << a << ' ' << b << ' '
         << c << ' ' << d << endl;
    int reply;
    if (!(cin >> reply) || reply == -1) exit(0);
    return reply;
}

// The row, or the column, that holds no rook.
int free_line(int n, bool rows) {
    int low = 1, high = n;
    while (low < high) {
        int mid = (low + high) / 2;
        int lines = mid - low + 1;
        cerr << "@note A count below " << lines
             << " puts the free line in here.\n";
        int rooks =
            rows ? ask(low, mid, 1, n) : ask(1, n, low, mid);
        if (rooks < lines)
            high = mid;
        else
            low = mid + 1;
    }
    return low;
}

int main() {
    int n;
    cin >> n;
    cerr << "@phase Find the row\n";
    int x = free_line(n, true);
    cerr << "@phase Find the column\n";
    int y = free_line(n, false);
    cout << "! " << x << ' ' << y << endl;
}
