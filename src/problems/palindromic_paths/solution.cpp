// A query about cells two moves apart compares them. That gives
// the even cells, and the odd cells up to one flip of them all:
// two twin grids. One more query tells which twin is hidden.
// n * n - 2 queries in all.
#include <cstdlib>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

using Cell = pair<int, int>;

int n, a[50][50];

int& digit(Cell cell) { return a[cell.first][cell.second]; }

// Is some path between these cells a palindrome?
bool ask(Cell from, Cell to) {
    cout << "? " << from.first << ' ' << from.second << ' '
         << to.first << ' ' << to.second << endl;
    int reply;
    if (!(cin >> reply) || reply == -1) exit(0);
    return reply == 1;
}

// Three digits are a palindrome when their ends are equal.
void learn(Cell cell, Cell known) {
    bool same =
        known < cell ? ask(known, cell) : ask(cell, known);
    digit(cell) = same ? digit(known) : 1 - digit(known);
}

// A cell two moves before (x, y), where x + y >= 4.
Cell before(int x, int y) {
    if (x == 1) return {x, y - 2};
    if (y == 1) return {x - 2, y};
    return {x - 1, y - 1};
}

// Four cells of a path whose digits XOR to 0 are a palindrome
// in just one twin: the one in which their ends are equal.
bool is_right_twin() {
    // The diagonal starts with 1 and ends with 0.
    int i = 1;
    while (a[i + 2][i + 2] == 1) i += 2;
    vector<Cell> path = {{i, i},
                         {i, i + 1},
                         {i + 1, i + 1},
                         {i + 1, i + 2},
                         {i + 2, i + 2}};

    // If the first four do not XOR to 0, the last four do.
    int parity = 0;
    for (int k = 0; k < 4; k++) parity ^= digit(path[k]);
    Cell from = parity == 0 ? path[0] : path[1];
    Cell to = parity == 0 ? path[3] : path[4];
    cerr << "@note The twins reply differently to this.\n";
    return ask(from, to) == (digit(from) == digit(to));
}

int main() {
    cin >> n;

    cerr << "@phase Even cells\n";
    a[1][1] = 1;
    a[n][n] = 0;
    for (int x = 1; x <= n; x++)
        for (int y = 1; y <= n; y++)
            if ((x + y) % 2 == 0 && x + y > 2 && x + y < 2 * n)
                learn({x, y}, before(x, y));

    cerr << "@phase Odd cells, guessing that (1, 2) is 0\n";
    a[1][2] = 0;
    learn({2, 3}, {1, 2});
    learn({2, 1}, {2, 3});
    for (int x = 1; x <= n; x++)
        for (int y = 1; y <= n; y++)
            if ((x + y) % 2 == 1 && (x > 2 || y > 3))
                learn({x, y}, before(x, y));

    cerr << "@phase Tell the twins apart\n";
    if (!is_right_twin())
        for (int x = 1; x <= n; x++)
            for (int y = 1; y <= n; y++)
                if ((x + y) % 2 == 1) a[x][y] ^= 1;

    cout << "!\n";
    for (int x = 1; x <= n; x++) {
        for (int y = 1; y <= n; y++) cout << a[x][y];
        cout << endl;
    }
}
