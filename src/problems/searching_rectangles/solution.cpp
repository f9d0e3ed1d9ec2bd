// Move each side of a box in, by binary search, as far as the
// box still holds a rectangle. The box is then that rectangle.
// The other lies wholly beyond one of its sides, so squeeze the
// strip there too. At most 8 * 16 + 4 = 132 queries.
#include <array>
#include <cstdlib>
#include <iostream>
#include <string>
using namespace std;

// The sides x1, y1, x2, y2. Side i is opposite side i ^ 2.
using Box = array<int, 4>;
const string names[] = {"bottom", "left", "top", "right"};

void print(Box box) {
    for (int side : box) cout << ' ' << side;
}

// Does a rectangle lie wholly inside the box?
bool holds_one(Box box) {
    cout << '?';
    print(box);
    cout << endl;
    int reply;
    if (!(cin >> reply)) exit(0);
    return reply >= 1;
}

Box squeeze(Box box) {
    for (int i = 0; i < 4; i++) {
        // Side i can stand at box[i], but not at too_far.
        int too_far = box[i ^ 2] + (i < 2 ? 1 : -1);
        while (abs(too_far - box[i]) > 1) {
            Box smaller = box;
            smaller[i] = (box[i] + too_far) / 2;
            cerr << "@note Can the " << names[i]
                 << " side move in this far?\n";
            if (holds_one(smaller))
                box = smaller;
            else
                too_far = smaller[i];
        }
    }
    return box;
}

int main() {
    int n;
    cin >> n;

    cerr << "@phase First rectangle\n";
    Box first = squeeze({1, 1, n, n});

    cerr << "@phase Second rectangle\n";
    auto [x1, y1, x2, y2] = first;
    Box strips[] = {{1, 1, x1 - 1, n},
                    {1, 1, n, y1 - 1},
                    {x2 + 1, 1, n, n},
                    {1, y2 + 1, n, n}};
    for (Box strip : strips) {
        if (strip[0] > strip[2] || strip[1] > strip[3])
            continue;
        cerr << "@note Is the other one in this strip?\n";
        if (!holds_one(strip)) continue;

        Box second = squeeze(strip);
        cout << '!';
        print(first);
        print(second);
        cout << endl;
        break;
    }
}
