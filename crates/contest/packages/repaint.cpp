// Holds the first cube still, tries every turn of the others, and keeps the commonest colour in each position.
#include <algorithm>
#include <array>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>

// Front, right, top, bottom, left, back.
using Cube = std::array<int, 6>;

std::set<Cube> turns_of(const Cube& cube) {
    const std::vector<Cube> quarter_turns = {{1, 5, 2, 3, 0, 4}, {2, 1, 5, 0, 4, 3}};
    std::set<Cube> found = {cube};
    for (std::vector<Cube> waiting = {cube}; !waiting.empty();) {
        const Cube before = waiting.back();
        waiting.pop_back();
        for (const Cube& turn : quarter_turns) {
            Cube after;
            for (int face = 0; face < 6; face++) after[face] = before[turn[face]];
            if (found.insert(after).second) waiting.push_back(after);
        }
    }
    return found;
}

int repaints(const std::vector<Cube>& held) {
    int total = 0;
    for (int face = 0; face < 6; face++) {
        int fewest = held.size();
        for (const Cube& candidate : held) {
            const auto differs = [&](const Cube& cube) { return cube[face] != candidate[face]; };
            fewest = std::min<int>(fewest, std::count_if(held.begin(), held.end(), differs));
        }
        total += fewest;
    }
    return total;
}

int fewest_repaints(const std::vector<std::set<Cube>>& turns, std::vector<Cube>& held, std::size_t next) {
    if (next == held.size()) return repaints(held);
    int fewest = 6 * held.size();
    for (const Cube& turned : turns[next]) {
        held[next] = turned;
        fewest = std::min(fewest, fewest_repaints(turns, held, next + 1));
    }
    return fewest;
}

int main() {
    for (int count; std::cin >> count && count > 0;) {
        std::map<std::string, int> colours;
        std::vector<Cube> cubes(count);
        std::vector<std::set<Cube>> turns;
        for (Cube& cube : cubes) {
            for (int& face : cube) {
                std::string name;
                std::cin >> name;
                face = colours.emplace(name, colours.size()).first->second;
            }
            turns.push_back(turns_of(cube));
        }
        std::cout << fewest_repaints(turns, cubes, 1) << '\n';
    }
}
