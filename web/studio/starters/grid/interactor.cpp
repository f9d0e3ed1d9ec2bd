// The judge. It reads a test from argv[1], and talks to the solution on stdin and stdout.
#include <bits/stdc++.h>
using namespace std;

string feedback;

// The Kattis convention: 42 accepts the run, and 43 rejects it.
[[noreturn]] void finish(bool accepted, const string& message) {
  ofstream(feedback + "judgemessage.txt") << message << "\n";
  exit(accepted ? 42 : 43);
}

int read_number(int least, int most) {
  int number;
  if (cin >> number && least <= number && number <= most) return number;
  finish(false, "Expected a number from " + to_string(least) + " to " + to_string(most));
}

int main(int, char** argv) {
  ifstream test(argv[1]);
  feedback = argv[3];
  int n, m;
  test >> n >> m;
  vector<string> grid(n);
  for (string& row : grid) test >> row;
  const int limit = ceil(log2(n)) + ceil(log2(m));
  cout << n << " " << m << endl;

  string verb;
  for (int queries = 0; cin >> verb; ++queries) {
    if (verb == "!") {
      const int row = read_number(1, n), col = read_number(1, m);
      const bool found = grid[row - 1][col - 1] == '#';
      // Lines of stderr that start with @ draw on the board.
      cerr << "@box " << row << " " << col << " " << row << " " << col
           << (found ? " green\n" : " red\n");
      finish(found, found ? "That cell is a rock" : "That cell is empty");
    }
    if (verb != "?") finish(false, "Expected ? or !");
    if (queries == limit) finish(false, "More than " + to_string(limit) + " queries");
    const int top = read_number(1, n), left = read_number(1, m);
    const int bottom = read_number(top, n), right = read_number(left, m);
    int rocks = 0;
    for (int row = top - 1; row < bottom; ++row) {
      rocks += count(grid[row].begin() + left - 1, grid[row].begin() + right, '#');
    }
    cout << rocks << endl;
  }
  finish(false, "No answer");
}
