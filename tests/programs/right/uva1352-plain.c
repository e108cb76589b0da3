#include <stdio.h>
#include <string.h>

/* Two quarter turns, as the place that each face comes from. */
const int roll[6] = {2, 1, 5, 0, 4, 3}, spin[6] = {0, 3, 1, 4, 2, 5};
char names[24][32];
int turns[24][6], known, n, cube[4][6], held[4][6], best;

void learn(const int *turn) {
    int i, next[6];
    for (i = 0; i < known; i++)
        if (!memcmp(turns[i], turn, sizeof next)) return;
    memcpy(turns[known++], turn, sizeof next);
    for (i = 0; i < 6; i++) next[i] = turn[roll[i]];
    learn(next);
    for (i = 0; i < 6; i++) next[i] = turn[spin[i]];
    learn(next);
}

void search(int at) {
    int i, j, face, total = 0;
    for (i = 0; at < n && i < (at ? known : 1); i++) {
        for (face = 0; face < 6; face++) held[at][face] = cube[at][turns[i][face]];
        search(at + 1);
    }
    if (at < n) return;
    for (face = 0; face < 6; face++) {
        int most = 0;
        for (i = 0; i < n; i++) {
            int same = 0;
            for (j = 0; j < n; j++) same += held[i][face] == held[j][face];
            if (same > most) most = same;
        }
        total += n - most;
    }
    if (total < best) best = total;
}

int main(void) {
    const int still[6] = {0, 1, 2, 3, 4, 5};
    learn(still);
    while (scanf("%d", &n) == 1 && n) {
        int i, id, count = 0;
        for (i = 0; i < 6 * n; i++) {
            char s[25];
            scanf("%s", s);
            for (id = 0; id < count && strcmp(names[id], s); id++) continue;
            if (id == count) strcpy(names[count++], s);
            cube[i / 6][i % 6] = id;
        }
        best = 24;
        search(0);
        printf("%d\n", best);
    }
    return 0;
}
