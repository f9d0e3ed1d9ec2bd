#include <bits/stdc++.h>
using namespace std;

int rocks_in(int top, int left, int bottom, int right) {
  cout << "? " << top << " " << left << " " << bottom << " " << right << endl;
  int rocks;
  cin >> rocks;
  return rocks;
}

int main() {
  int top = 1, left = 1, bottom, right;
  cin >> bottom >> right;
  while (top < bottom) {
    const int middle = (top + bottom) / 2;
    if (rocks_in(top, left, middle, right) > 0) {
      bottom = middle;
    } else {
      top = middle + 1;
    }
  }
  while (left < right) {
    const int middle = (left + right) / 2;
    if (rocks_in(top, left, bottom, middle) > 0) {
      right = middle;
    } else {
      left = middle + 1;
    }
  }
  cout << "! " << top << " " << left << endl;
}
