// Dice show one face, two on an edge, or three on a corner, and never both faces of an opposite pair.
#include <algorithm>
#include <array>
#include <iostream>
#include <numeric>

using Number = long long;

int main() {
    Number side;
    std::array<Number, 6> die;
    std::cin >> side;
    for (Number& number : die) std::cin >> number;
    if (side == 1) {
        std::cout << std::accumulate(die.begin(), die.end(), Number{0}) - *std::max_element(die.begin(), die.end()) << '\n';
        return 0;
    }
    std::array<Number, 3> least;
    for (int face = 0; face < 3; face++) least[face] = std::min(die[face], die[5 - face]);
    std::sort(least.begin(), least.end());
    const Number one_face = (side - 2) * (5 * side - 6);
    const Number two_faces = 8 * side - 12;
    const Number corners = 4;
    std::cout << (one_face + two_faces + corners) * least[0] + (two_faces + corners) * least[1] + corners * least[2] << '\n';
}
