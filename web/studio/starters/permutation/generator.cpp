// Writes a test. Its arguments are n and a seed.
#include <bits/stdc++.h>
using namespace std;

int main(int, char** argv) {
  const int n = stoi(argv[1]);
  mt19937 random(stoi(argv[2]));
  vector<int> values(n);
  for (int i = 0; i < n; ++i) {
    values[i] = i + 1;
    swap(values[i], values[random() % (i + 1)]);
  }
  cout << n << "\n";
  for (int i = 0; i < n; ++i) cout << values[i] << " \n"[i == n - 1];
}
