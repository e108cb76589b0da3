// Kattis works the time limit out from the slowest accepted solution. This one takes a fixed processor time on any
// machine, so that the limit comes to the contest's.
#include <ctime>

struct Pace {
    static constexpr double SECONDS = 0;
    ~Pace() {
        while (std::clock() < SECONDS * CLOCKS_PER_SEC) {
        }
    }
} pace;
