// The cells at one distance from (1, 1) form two arms, one in
// row s and one in column s. The distance from where they meet
// leaves one cell on each arm, and a third query picks one.
#include <cstdlib>
#include <iostream>
#include <utility>
using namespace std;

// How many moves does the king need to reach (r, c)?
int ask(int r, int c) {
    cout << "? " << r << ' ' << c << endl;
    int reply;
    if (!(cin >> reply)) exit(0);
    return reply;
}

pair<int, int> find_king(int n, int m) {
    cerr << "@note A ring around a corner has two arms.\n";
    int s = ask(1, 1) + 1;

    // On an oblong board, one arm may be off the edge.
    if (s > n) {
        cerr << "@note The king is in this column.\n";
        return {ask(1, s) + 1, s};
    }
    if (s > m) {
        cerr << "@note The king is in this row.\n";
        return {s, ask(s, 1) + 1};
    }

    cerr << "@note Measure from where the arms meet.\n";
    int other = s - ask(s, s);
    cerr << "@note One cell is left on each arm. Try one.\n";
    if (ask(s, other) == 0) return {s, other};
    return {other, s};
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        int n, m;
        cin >> n >> m;
        auto [r, c] = find_king(n, m);
        cout << "! " << r << ' ' << c << endl;
    }
}
