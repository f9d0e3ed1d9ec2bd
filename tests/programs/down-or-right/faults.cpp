// One way to go wrong for each n.
#include <bits/stdc++.h>
using namespace std;
int n;
volatile int zero;

bool ask(int a, int b, int c, int d) {
    cout << "? " << a << ' ' << b << ' ' << c << ' ' << d << endl;
    string s;
    cin >> s;
    return s == "YES";
}

void solve() {
    string front, back;
    for (int r = 1, c = 1; r + c <= n;)
        if (ask(r + 1, c, n, n)) r++, front += 'D';
        else c++, front += 'R';
    for (int r = n, c = n; r + c > n + 1;)
        if (ask(1, 1, r, c - 1)) c--, back = 'R' + back;
        else r--, back = 'D' + back;
    cout << "! " << front << back << endl;
}

void spin() { while (!zero) {} }
int dive(int depth) { return depth ? (dive(depth - 1) + zero) * 3 % 7 : 0; }
int dive_with_luggage() { volatile char bag[1 << 20]; bag[zero] = 1; return dive_with_luggage() + bag[zero]; }
void hoard() { for (vector<string> kept;;) kept.emplace_back(1 << 24, 'x'); }

int main() {
    cin >> n;
    ask(1, 1, n, n);
    switch (n) {
    case 2: cout << "! DD" << endl; break;                         // n=2: wrong-answer
    case 3: ask(1, 1, 1, 2), abort();                              // n=3: invalid-query
    case 4: for (;;) ask(1, 1, n, n);                              // n=4: query-limit
    case 5: break;                                                 // n=5: protocol-error
    case 6: for (;;) cout << "hello ";                             // n=6: protocol-error
    case 7: for (;;) cout << string(999, ' ');                     // n=7: protocol-error
    case 8: spin(); break;                                         // n=8: time-limit
    case 9: cout << "! D" << endl, spin(); break;                  // n=9: wrong-answer
    case 10: hoard(); break;                                       // n=10: memory-limit
    case 11: cout << vector<int>(1000000000, 1)[zero]; break;      // n=11: memory-limit
    case 12: assert(zero); break;                                  // n=12: runtime-error
    case 13: cout << n / zero; break;                              // n=13: runtime-error
    case 14: *(int*)(size_t)zero = 1; break;                       // n=14: runtime-error
    case 15: cout << vector<int>(3).at(n); break;                  // n=15: runtime-error
    case 16: cout << vector<int>(3)[200000000 + zero]; break;      // n=16: runtime-error
    case 17: dive_with_luggage(); break;                           // n=17: runtime-error
    case 18: solve(); return 3;                                    // n=18: runtime-error
    case 19: solve(), cin >> n; break;                             // n=19: accepted
    case 20: cerr << string(5000000, 'x'), solve(); break;         // n=20: accepted
    case 21: zero = dive(2500), solve(); break;                    // n=21: accepted
    case 22: zero = dive(100000), solve(); break;                  // n=22: accepted, but browser-limit
    }
}
