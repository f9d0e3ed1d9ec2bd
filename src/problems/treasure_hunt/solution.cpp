// Scans from two corners give the sum of the chests' rows and
// the sum of their columns. Scans from between them give the
// gaps. The chests are then in opposite corners of a known box,
// and one dig tells which two. At most 4 + 3 operations.
#include <cstdlib>
#include <iostream>
#include <string>
using namespace std;

// SCAN gives the sum of the distances to both chests.
// DIG gives 1 if a new chest comes up, and 0 if not.
int ask(const string& verb, int r, int c) {
    cout << verb << ' ' << r << ' ' << c << endl;
    int reply;
    if (!(cin >> reply)) exit(0);
    return reply;
}

void hunt(int m) {
    cerr << "@note This gives row sum + column sum.\n";
    int total = ask("SCAN", 1, 1) + 4;
    cerr << "@note This gives row sum - column sum.\n";
    int difference = ask("SCAN", 1, m) - 2 * m + 2;
    int row_sum = (total + difference) / 2;
    int col_sum = (total - difference) / 2;

    // From column 1, the steps sideways add up to col_sum - 2.
    cerr << "@note Scan between the rows, for their gap.\n";
    int row_gap = ask("SCAN", row_sum / 2, 1) - (col_sum - 2);
    cerr << "@note Scan between the columns, for their gap.\n";
    int col_gap = ask("SCAN", 1, col_sum / 2) - (row_sum - 2);
    int top = (row_sum - row_gap) / 2, bottom = top + row_gap;
    int left = (col_sum - col_gap) / 2, right = left + col_gap;

    cerr << "@note Try one corner of the chests' box.\n";
    if (ask("DIG", top, left) == 1) {
        cerr << "@note The other is in the opposite corner.\n";
        ask("DIG", bottom, right);
    } else {
        cerr << "@note They are on the other diagonal.\n";
        ask("DIG", top, right);
        cerr << "@note The other is in the opposite corner.\n";
        ask("DIG", bottom, left);
    }
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        int n, m;
        cin >> n >> m;
        hunt(m);
    }
}
