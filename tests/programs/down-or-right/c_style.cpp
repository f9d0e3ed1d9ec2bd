// Few headers, so its globals may have names from the standard library.
// n=12: accepted
#include <stdio.h>
#include <string.h>
using namespace std;
char array[1005], reply[9];
int rank, size;
long long n;

int ask(long long a, long long b, long long c, long long d) {
    printf("? %I64d %I64d %I64d %I64d\r\n", a, b, c, d);
    fflush(stdout);
    scanf("%s", reply);
    return !strcmp(reply, "YES");
}

int main() {
    scanf("%I64d", &n);
    for (rank = size = 1; rank + size <= n;)
        if (ask(rank + 1, size, n, n)) array[rank++ + size - 2] = 'D';
        else array[rank + size++ - 2] = 'R';
    for (rank = size = n; rank + size > n + 1;)
        if (ask(1, 1, rank, size - 1)) array[rank + size-- - 3] = 'R';
        else array[rank-- + size - 3] = 'D';
    printf("! %s", array);
}
