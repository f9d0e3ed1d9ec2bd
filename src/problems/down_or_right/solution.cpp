// Walk to the antidiagonal from the start, and then from the
// goal. Both walks keep to the lowest path there is, so they
// meet. One query a move: 2n - 2 in all.
#include <cstdlib>
#include <iostream>
#include <string>
using namespace std;

// Is there a path from (r1, c1) to (r2, c2)?
bool ask(int r1, int c1, int r2, int c2) {
    cout << "? " << r1 << ' ' << c1 << ' '
         << r2 << ' ' << c2 << endl;
    string reply;
    if (!(cin >> reply) || reply == "BAD") exit(0);
    return reply == "YES";
}

int main() {
    int n;
    cin >> n;

    cerr << "@phase Forwards from the start\n";
    string head;
    int r = 1, c = 1;
    for (int step = 1; step < n; step++) {
        cerr << "@note Keep low: go down if possible.\n";
        if (ask(r + 1, c, n, n)) {
            r++;
            head += 'D';
        } else {
            c++;
            head += 'R';
        }
    }

    // The goal is now too close to ask about. The start is not.
    cerr << "@phase Backwards from the goal\n";
    string tail;
    r = c = n;
    for (int step = 1; step < n; step++) {
        cerr << "@note Keep low: go left if possible.\n";
        if (ask(1, 1, r, c - 1)) {
            c--;
            tail = 'R' + tail;
        } else {
            r--;
            tail = 'D' + tail;
        }
    }

    cout << "! " << head << tail << endl;
}
