#include <bits/stdc++.h>
using namespace std;

bool is_less(int i, int j) {
  cout << "? " << i << " " << j << endl;
  string reply;
  cin >> reply;
  return reply == "YES";
}

int main() {
  int n;
  cin >> n;
  vector<int> order;  // The places so far, from the least element up.
  for (int i = 1; i <= n; ++i) {
    // Lines of stderr that start with @ explain the queries, or draw on the board.
    cerr << "@phase Insert element " << i << "\n";
    order.insert(upper_bound(order.begin(), order.end(), i, is_less), i);
  }
  vector<int> values(n + 1);
  for (int rank = 0; rank < n; ++rank) values[order[rank]] = rank + 1;
  cout << "!";
  for (int i = 1; i <= n; ++i) cout << " " << values[i];
  cout << endl;
}
