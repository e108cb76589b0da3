// A rival for `repaint`: one thread, no input checks. g++ -O3 -march=native repaint.cpp
//
// Chooses the common target face by face. Per cube, at_least[k] is the 24-bit set of rotations
// that match k or more of the faces chosen so far, so a colour raises a cube's score exactly when
// it matches under one of the cube's best rotations. The faces still open can add no more than
// they score on their own (Russian-doll bound).
#include <algorithm>
#include <array>
#include <cstdint>
#include <iostream>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;
using Faces = array<int, 6>;  // F R U D L B

static vector<Faces> rotations() {
  vector<Faces> all{{0, 1, 2, 3, 4, 5}};
  for (size_t i = 0; i < all.size(); i++)
    for (Faces turn : {Faces{4, 0, 2, 3, 5, 1}, Faces{3, 1, 0, 5, 4, 2}}) {
      Faces next;
      for (int f = 0; f < 6; f++) next[f] = all[i][turn[f]];
      if (find(all.begin(), all.end(), next) == all.end()) all.push_back(next);
    }
  return all;
}
static const vector<Faces> ROTATIONS = rotations();
static const Faces ORDER{2, 0, 1, 5, 4, 3};  // U, the ring F R B L, D

struct Search {
  struct Cube { Faces colour; int weight; };
  struct State { uint32_t at_least[7]; int score; };
  struct Carrier { int cube, faces; };
  vector<Cube> cubes;
  vector<State> states;
  vector<uint32_t> best_rotations;
  vector<vector<Carrier>> carriers;  // by colour
  uint32_t brings[6][64] = {};       // rotations that bring one of these faces to ORDER[depth]
  long rest[7] = {}, best = 0;
  int first = 0;
  Faces target{};

  Search(vector<Cube> distinct, int colours) : cubes(move(distinct)), carriers(colours) {
    states.assign(cubes.size(), State{{0xFFFFFF}, 0});
    best_rotations.assign(cubes.size(), 0xFFFFFF);
    for (int d = 0; d < 6; d++)
      for (int faces = 0; faces < 64; faces++)
        for (int r = 0; r < 24; r++) brings[d][faces] |= (faces >> ROTATIONS[r][ORDER[d]] & 1) << r;
    for (int i = 0; i < (int)cubes.size(); i++)
      for (int f = 0; f < 6; f++) {
        auto &list = carriers[cubes[i].colour[f]];
        if (list.empty() || list.back().cube != i) list.push_back({i, 0});
        list.back().faces |= 1 << f;
      }
  }

  void choose(int depth, long score) {
    // Symmetry: the first face takes the target's lowest colour, and F the lowest of the ring.
    int lowest = depth > first ? target[first] * (first == 0) : 0;
    if (first == 0 && depth >= 2 && depth <= 4) lowest = target[1];
    vector<pair<long, int>> options;
    for (int c = lowest; c < (int)carriers.size(); c++) {
      long gain = 0;
      for (auto [i, faces] : carriers[c]) gain += best_rotations[i] & brings[depth][faces] ? cubes[i].weight : 0;
      if (score + gain + rest[depth + 1] > best) options.push_back({score + gain, c});
    }
    sort(options.rbegin(), options.rend());
    vector<State> saved;
    for (auto [total, c] : options) {
      if (total + rest[depth + 1] <= best) break;
      if (depth == 5) { best = total; break; }
      target[depth] = c;
      saved.clear();
      for (auto [i, faces] : carriers[c]) {
        State &s = states[i];
        saved.push_back(s);
        for (int k = 6; k > 0; k--) s.at_least[k] |= s.at_least[k - 1] & brings[depth][faces];
        s.score += s.at_least[s.score + 1] != 0;
        best_rotations[i] = s.at_least[s.score];
      }
      choose(depth + 1, total);
      for (size_t j = 0; j < saved.size(); j++) {
        int i = carriers[c][j].cube;
        states[i] = saved[j];
        best_rotations[i] = saved[j].at_least[saved[j].score];
      }
    }
  }

  long most_kept() {
    for (first = 5; first >= 0; first--) choose(first, 0), rest[first] = best;
    return best;
  }
};

int main() {
  ios::sync_with_stdio(false);
  for (long n; cin >> n && n;) {
    unordered_map<string, int> ids;
    map<Faces, int> weights;
    for (long i = 0; i < n; i++) {
      Faces cube;
      string name;
      for (int &c : cube) cin >> name, c = ids.emplace(name, ids.size()).first->second;
      Faces least = cube;
      for (auto &r : ROTATIONS)
        least = min(least, Faces{cube[r[0]], cube[r[1]], cube[r[2]], cube[r[3]], cube[r[4]], cube[r[5]]});
      weights[least]++;
    }
    vector<Search::Cube> distinct;
    for (auto [cube, weight] : weights) distinct.push_back({cube, weight});
    cout << 6 * n - Search(distinct, ids.size()).most_kept() << "\n";
  }
}
