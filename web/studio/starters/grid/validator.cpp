// Reads a test on stdin, and exits with 42 if it is valid.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int n, m;
  assert(cin >> n >> m && 1 <= min(n, m) && max(n, m) <= 1000);
  bool has_rock = false;
  for (string row; n > 0; --n) {
    assert(cin >> row && ssize(row) == m && row.find_first_not_of(".#") == string::npos);
    has_rock = has_rock || row.find('#') != string::npos;
  }
  assert(has_rock);
  assert((cin >> ws).eof());
  return 42;
}
