// n=2: wrong-answer
// n=3: wrong-answer, but browser-limit
#include <cstdio>
#include <stdexcept>

int main() {
    int n;
    scanf("%d", &n);
    try {
        if (n > 2) throw std::runtime_error("too large");
    } catch (const std::exception& error) {
        fputs(error.what(), stderr);
    }
    puts("! D");
}
