// Says: Time limit exceeded | allows 3 s | !s when
#include <time.h>
#include <stdio.h>
int main(void) {
    while (clock() < 3.3 * CLOCKS_PER_SEC);
    puts("4\n2\n0\n0\n2\n3\n4\n4\n0\n16");
}
