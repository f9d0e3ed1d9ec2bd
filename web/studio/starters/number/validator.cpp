// Reads a test on stdin, and exits with 42 if it is valid.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int n, secret;
  assert(cin >> n >> secret);
  assert(1 <= secret && secret <= n && n <= 1000000000);
  assert((cin >> ws).eof());
  return 42;
}
