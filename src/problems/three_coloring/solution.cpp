// On a chessboard, cells of one class never touch. Put 1 on the
// even cells and 2 on the odd ones: the judge cannot ban both.
// Once a class is full, each empty cell touches only that
// class's colour, so 3 is safe on it too.
#include <cstdlib>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

using Cells = vector<pair<int, int>>;

int read_ban() {
    int banned;
    if (!(cin >> banned)) exit(0);
    return banned;
}

// Paints one of these empty cells, and takes it off the list.
void paint(int colour, Cells& cells) {
    auto [i, j] = cells.back();
    cells.pop_back();
    cout << colour << ' ' << i << ' ' << j << endl;
}

int main() {
    int n;
    cin >> n;
    Cells even, odd;
    for (int i = n; i >= 1; i--)
        for (int j = n; j >= 1; j--)
            ((i + j) % 2 == 0 ? even : odd).push_back({i, j});

    cerr << "@phase Both classes have room\n";
    while (!even.empty() && !odd.empty()) {
        if (read_ban() != 1)
            paint(1, even);
        else
            paint(2, odd);
    }

    cerr << "@phase One class is full\n";
    while (!even.empty()) paint(read_ban() != 1 ? 1 : 3, even);
    while (!odd.empty()) paint(read_ban() != 2 ? 2 : 3, odd);
}
