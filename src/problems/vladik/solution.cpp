// Follow a shortest route, found by breadth-first search. Its
// first sideways move leaves column 1, and its first vertical
// move leaves row 1. So a swapped button only bumps into the
// edge, which shows the swap: at most 2 presses are wasted.
#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

// Ways 0 to 3 are up, down, left, right: w is opposite w ^ 1.
const int dx[] = {-1, 1, 0, 0}, dy[] = {0, 0, -1, 1};

// The way to the finish from each cell, or -1. Cells count
// from 1, inside a border of deadly ones.
vector<vector<int>> find_ways(const vector<string>& board) {
    int rows = board.size(), cols = board[0].size();
    vector way(rows, vector<int>(cols, -1));
    queue<pair<int, int>> todo;
    for (int x = 0; x < rows; x++)
        for (int y = 0; y < cols; y++)
            if (board[x][y] == 'F') todo.push({x, y});

    while (!todo.empty()) {
        auto [x, y] = todo.front();
        todo.pop();
        for (int w = 0; w < 4; w++) {
            int a = x + dx[w], b = y + dy[w];
            if (board[a][b] != '.' || way[a][b] != -1) continue;
            way[a][b] = w ^ 1;
            todo.push({a, b});
        }
    }
    return way;
}

// Presses a button, and returns the new row and column.
pair<int, int> press(char button) {
    cout << button << endl;
    int x, y;
    if (!(cin >> x >> y) || x == -1) exit(0);
    return {x, y};
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> board(n + 2, string(m + 2, '*'));
    for (int x = 1; x <= n; x++)
        for (int y = 1; y <= m; y++) cin >> board[x][y];
    auto way = find_ways(board);

    cerr << "@phase Follow a shortest route\n";
    string buttons = "UDLR";
    int x = 1, y = 1;
    while (board[x][y] != 'F') {
        int w = way[x][y];
        auto [new_x, new_y] = press(buttons[w]);
        if (new_x == x && new_y == y) {
            cerr << "@note A bump: that pair is swapped.\n";
            swap(buttons[w], buttons[w ^ 1]);
        }
        x = new_x;
        y = new_y;
    }
}
