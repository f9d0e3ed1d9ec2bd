// A set of columns serves every row whose own column it leaves
// out. Two indices differ in some bit, so for each bit, ask for
// the columns where it is 0 and for those where it is 1. Ten
// bits make 20 queries.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

int n;

// For each row, its least number in these columns (from 0).
vector<int> ask(const vector<int>& columns) {
    cout << columns.size() << '\n';
    for (int column : columns) cout << column + 1 << ' ';
    cout << endl;
    vector<int> reply(n);
    for (int& least : reply)
        if (!(cin >> least)) exit(0);
    return reply;
}

int bit_of(int index, int bit) { return (index >> bit) & 1; }

int main() {
    cin >> n;
    vector<int> answer(n, 1000000000);

    // Any higher bit would give an empty set.
    for (int bit = 0; (1 << bit) < n; bit++) {
        cerr << "@phase Bit " << bit << '\n';
        for (int value : {0, 1}) {
            vector<int> columns;
            for (int j = 0; j < n; j++)
                if (bit_of(j, bit) == value)
                    columns.push_back(j);

            cerr << "@note The columns whose index, from 0, "
                 << "has " << value << " in bit " << bit
                 << ".\n";
            vector<int> reply = ask(columns);
            for (int i = 0; i < n; i++)
                if (bit_of(i, bit) != value)
                    answer[i] = min(answer[i], reply[i]);
        }
    }

    cout << -1 << '\n';
    for (int least : answer) cout << least << ' ';
    cout << endl;
}
