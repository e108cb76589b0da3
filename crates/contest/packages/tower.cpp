// Tries every turn of every cube, and keeps each tower as the least of its four looks.
#include <algorithm>
#include <array>
#include <iostream>
#include <set>
#include <string>
#include <vector>

// Front, right, back, left, top, bottom.
using Cube = std::string;
constexpr int TOP = 4;

std::set<Cube> turns_of(const Cube& cube) {
    const std::vector<std::array<int, 6>> quarter_turns = {{1, 2, 3, 0, 4, 5}, {4, 1, 5, 3, 2, 0}};
    std::set<Cube> found = {cube};
    for (std::vector<Cube> waiting = {cube}; !waiting.empty();) {
        const Cube before = waiting.back();
        waiting.pop_back();
        for (const auto& turn : quarter_turns) {
            Cube after;
            for (int face : turn) after += before[face];
            if (found.insert(after).second) waiting.push_back(after);
        }
    }
    return found;
}

std::string least_look(const std::vector<Cube>& tower) {
    std::set<std::string> looks;
    for (int first = 0; first < 4; first++) {
        std::string sides;
        for (const Cube& cube : tower) sides += cube.substr(first, 4 - first) + cube.substr(0, first);
        looks.insert(sides + tower.back()[TOP]);
    }
    return *looks.begin();
}

bool share_a_side(const Cube& a, const Cube& b) { return a[0] == b[0] || a[1] == b[1] || a[2] == b[2] || a[3] == b[3]; }

void stack(const std::vector<Cube>& cubes, std::vector<Cube>& tower, std::set<std::string>& towers) {
    if (tower.size() == cubes.size()) {
        towers.insert(least_look(tower));
        return;
    }
    for (const Cube& turned : turns_of(cubes[tower.size()])) {
        if (std::any_of(tower.begin(), tower.end(), [&](const Cube& below) { return share_a_side(below, turned); })) continue;
        tower.push_back(turned);
        stack(cubes, tower, towers);
        tower.pop_back();
    }
}

int main() {
    std::vector<Cube> cubes(4), tower;
    for (Cube& cube : cubes) std::cin >> cube;
    std::set<std::string> towers;
    stack(cubes, tower, towers);
    std::cout << towers.size() << '\n';
}
