// Writes a test. Its arguments are n and a seed.
#include <bits/stdc++.h>
using namespace std;

int main(int, char** argv) {
  const int n = stoi(argv[1]);
  mt19937 random(stoi(argv[2]));
  cout << n << " " << 1 + random() % n << "\n";
}
