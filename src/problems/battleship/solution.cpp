// Each ship owns an even number of cell corners. With n even,
// one corner has no owner: the centre of the empty square.
// The cells along a frame tell whether that corner is inside,
// so halve the frame until it is the square: under 3n queries.
#include <cstdlib>
#include <iostream>
#include <map>
#include <utility>
using namespace std;

int n;
map<pair<int, int>, bool> seen;

// Sends "? x y" or "! x y" and returns the reply.
int tell(char verb, int x, int y) {
    cout << verb << ' ' << x << ' ' << y << endl;
    int reply;
    if (!(cin >> reply) || reply == -1) exit(0);
    return reply;
}

// Off the board is water. No cell is asked twice.
bool ship(int x, int y) {
    if (x < 1 || x > n || y < 1 || y > n) return false;
    if (!seen.count({x, y})) seen[{x, y}] = tell('?', x, y);
    return seen[{x, y}];
}

// The frame runs through the centres of its cells.
bool holds_square(int top, int left, int bottom, int right) {
    int corners = (bottom - top) * (right - left);
    int pairs = 0, turns = 0;
    for (int x : {top, bottom})
        for (int y = left; y < right; y++)
            pairs += ship(x, y) && ship(x, y + 1);
    for (int y : {left, right})
        for (int x = top; x < bottom; x++)
            pairs += ship(x, y) && ship(x + 1, y);
    for (int x : {top, bottom})
        for (int y : {left, right}) turns += ship(x, y);
    return (corners + turns + pairs) % 2 == 1;
}

pair<int, int> find_empty_square() {
    if (n % 2 == 1) return {-1, -1};

    int top = 0, left = 0, bottom = n + 1, right = n + 1;
    while (bottom - top > 1 || right - left > 1) {
        if (bottom - top >= right - left) {
            int cut = (top + bottom) / 2;
            cerr << "@phase Cut along row " << cut << '\n';
            if (holds_square(top, left, cut, right))
                bottom = cut;
            else
                top = cut;
        } else {
            int cut = (left + right) / 2;
            cerr << "@phase Cut along column " << cut << '\n';
            if (holds_square(top, left, bottom, cut))
                right = cut;
            else
                left = cut;
        }
    }
    return {top, left};
}

int main() {
    int games;
    cin >> games;
    while (games--) {
        cin >> n;
        seen.clear();
        auto [x, y] = find_empty_square();
        tell('!', x, y);
    }
}
