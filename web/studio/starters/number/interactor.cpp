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
  int n, secret;
  test >> n >> secret;
  const int limit = ceil(log2(n));
  cout << n << endl;

  string verb;
  for (int queries = 0; cin >> verb; ++queries) {
    if (verb == "!") {
      finish(read_number(1, n) == secret, "The number is " + to_string(secret));
    }
    if (verb != "?") finish(false, "Expected ? or !");
    if (queries == limit) finish(false, "More than " + to_string(limit) + " queries");
    cout << (secret <= read_number(1, n) ? "YES" : "NO") << endl;
  }
  finish(false, "No answer");
}
