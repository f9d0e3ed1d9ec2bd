#include <bits/stdc++.h>
using namespace std;

int main() {
  int low = 1, high;
  cin >> high;
  while (low < high) {
    const int middle = low + (high - low) / 2;
    // Lines of stderr that start with @ draw on the board.
    cerr << "@clear\n@box 1 " << low << " 1 " << high << " orange\n";
    cout << "? " << middle << endl;
    string reply;
    cin >> reply;
    if (reply == "YES") {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  cout << "! " << low << endl;
}
