// Writes a test. Its arguments are n and a seed.
#include <bits/stdc++.h>
using namespace std;

int main(int, char** argv) {
  const int n = stoi(argv[1]);
  mt19937 random(stoi(argv[2]));
  vector<string> grid(n, string(n, '.'));
  for (int rocks = 1 + random() % n; rocks > 0; --rocks) {
    const int row = random() % n, col = random() % n;
    grid[row][col] = '#';
  }
  cout << n << " " << n << "\n";
  for (const string& row : grid) cout << row << "\n";
}
