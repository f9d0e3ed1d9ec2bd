// Reads a test on stdin, and exits with 42 if it is valid.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int n;
  assert(cin >> n && 1 <= n && n <= 1000);
  set<int> seen;
  for (int i = 0, value; i < n; ++i) {
    assert(cin >> value && 1 <= value && value <= n && seen.insert(value).second);
  }
  assert((cin >> ws).eof());
  return 42;
}
