// n=4: accepted
// n=7: accepted
// n=6,9,30: accepted
// n=1000: accepted
#include <bits/stdc++.h>
using namespace std;
int n;
map<pair<int, int>, int> known;

int tell(char verb, int x, int y) {
    printf("%c %d %d\n", verb, x, y);
    fflush(stdout);
    scanf("%d", &x);
    return x;
}

int ship(int x, int y) {
    if (min(x, y) < 1 || max(x, y) > n) return 0;
    auto [it, fresh] = known.insert({{x, y}, 0});
    return fresh ? it->second = tell('?', x, y) : it->second;
}

bool encloses(int top, int left, int bottom, int right) {
    int sum = (bottom - top) * (right - left);
    for (int x : {top, bottom})
        for (int y = left; y < right; y++) sum += ship(x, y) && ship(x, y + 1);
    for (int y : {left, right}) {
        for (int x = top; x < bottom; x++) sum += ship(x, y) && ship(x + 1, y);
        for (int x : {top, bottom}) sum += ship(x, y);
    }
    return sum % 2;
}

int main() {
    int games;
    scanf("%d", &games);
    while (games--) {
        scanf("%d", &n);
        known.clear();
        int top = 0, left = 0, bottom = n + 1, right = n + 1;
        while (n % 2 == 0 && (bottom - top > 1 || right - left > 1)) {
            int x = (top + bottom) / 2, y = (left + right) / 2;
            if (bottom - top >= right - left) (encloses(top, left, x, right) ? bottom : top) = x;
            else (encloses(top, left, bottom, y) ? right : left) = y;
        }
        n % 2 ? tell('!', -1, -1) : tell('!', top, left);
    }
}
