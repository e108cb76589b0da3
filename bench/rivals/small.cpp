// The `graph` count of each of many towers of up to 15 cubes, in colours 1 to 15, each after its height.
// It lists every selection with all colours' loads in one word, and tries them two at a time.
#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

namespace {
// Four bits a colour. From 5, a third face sets the top one.
constexpr uint64_t UNLOADED = 0x5555555555555555, OVERLOADED = 0x8888888888888888;
int height;
uint64_t added[15][3];
std::vector<uint64_t> selections;

int next_number() {
    int letter = getchar_unlocked(), number = 0;
    while (letter != EOF && letter < '0') letter = getchar_unlocked();
    for (; letter >= '0'; letter = getchar_unlocked()) number = 10 * number + (letter - '0');
    return number;
}

void list(int cube, uint64_t loads, uint64_t picks) {
    if (cube == height) return selections.push_back(picks);
    for (int pair = 0; pair < 3; pair++)
        if (!((loads + added[cube][pair]) & OVERLOADED)) list(cube + 1, loads + added[cube][pair], picks << 3 | 1 << pair);
}
}  // namespace

int main() {
    std::string answers;
    while ((height = next_number()) > 0) {
        for (int cube = 0; cube < height; cube++) {
            added[cube][0] = added[cube][1] = added[cube][2] = 0;
            for (int pair : {0, 1, 0, 1, 2, 2}) added[cube][pair] += uint64_t{1} << 4 * next_number();
        }
        selections.clear();
        list(0, UNLOADED, 0);
        long towers = 0;
        for (size_t first = 0; first < selections.size(); first++)
            for (size_t second = 0; second < first; second++) towers += !(selections[first] & selections[second]);
        answers += std::to_string(towers) + '\n';
    }
    std::fputs(answers.c_str(), stdout);
}
