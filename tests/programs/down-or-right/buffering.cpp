// One way of writing a query and reading the reply for each n.
#include <bits/stdc++.h>
#include <unistd.h>
using namespace std;
int n;
char word[99];

void unsync() { ios::sync_with_stdio(false); }
void untie() { cin.tie(nullptr); }
void scan() { scanf("%s", word); }
void extract() { cin >> word; }

void exchange(const char* q) {
    switch (n) {
    case 2: puts(q), fflush(stdout), scan(); break;                          // n=2: accepted
    case 3: puts(q), scan(); break;                                          // n=3: idle
    case 4: cout << q << endl, extract(); break;                             // n=4: accepted
    case 5: cout << q << '\n', extract(); break;                             // n=5: accepted
    case 6: untie(), cout << q << '\n', extract(); break;                    // n=6: idle
    case 7: cout << q << '\n', scan(); break;                                // n=7: idle
    case 8: puts(q), extract(); break;                                       // n=8: accepted
    case 9: cout << q << '\n', fflush(stdout), scan(); break;                // n=9: accepted
    case 10: unsync(), cout << q << '\n', extract(); break;                  // n=10: accepted
    case 11: unsync(), untie(), cout << q << '\n', extract(); break;         // n=11: idle
    case 12: unsync(), untie(), cout << q << endl, extract(); break;         // n=12: accepted
    case 13: unsync(), cout << q << '\n', fflush(stdout), scan(); break;     // n=13: idle
    case 14: unsync(), puts(q), cout.flush(), scan(); break;                 // n=14: idle
    case 15: cout << q << flush, extract(); break;                           // n=15: idle
    case 16: cout << q << endl, scanf("%s\n", word); break;                  // n=16: idle
    case 17: cout << q << endl, fread(word, 1, 90, stdin); break;            // n=17: idle
    case 18: setbuf(stdout, nullptr), puts(q), scan(); break;                // n=18: accepted
    case 19: untie(), cout << unitbuf << q << '\n', extract(); break;        // n=19: accepted
    case 20: untie(), cout << q << '\n', cerr << "debug", extract(); break;  // n=20: accepted
    }
}

bool ask(int a, int b, int c, int d) {
    char query[99];
    sprintf(query, "? %d %d %d %d", a, b, c, d);
    exchange(query);
    return word[0] == 'Y';
}

int main() {
    read(0, word, 9);
    n = atoi(word);
    string front, back;
    for (int r = 1, c = 1; r + c <= n;)
        if (ask(r + 1, c, n, n)) r++, front += 'D';
        else c++, front += 'R';
    for (int r = n, c = n; r + c > n + 1;)
        if (ask(1, 1, r, c - 1)) c--, back = 'R' + back;
        else r--, back = 'D' + back;
    cout << "! " << front << back << '\n';
}
