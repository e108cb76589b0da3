// A rival for `tower --count graph`: n <= 128 cubes, colours 1..n, faces F R B L U D, one thread.
// g++ -O3 -march=native tower.cpp
//
// Each cube is three edges (its opposite-face pairs) on the colours. Lists every selection of one
// edge per cube that meets each colour twice, then counts the disjoint pairs of selections.
// The same constraints read modulo 2 are linear; their solution space is kept as a basis and
// narrowed at each step, which fixes some edges before counting alone would.
#include <array>
#include <cstdint>
#include <cstdio>
#include <vector>
using namespace std;
constexpr int MAX = 128, WORDS = 6;

struct Edges {
  uint64_t w[WORDS] = {};
  bool has(int e) const { return w[e >> 6] >> (e & 63) & 1; }
  void flip(int e) { w[e >> 6] ^= 1ULL << (e & 63); }
  int first() const {
    for (int i = 0; i < WORDS; i++) if (w[i]) return 64 * i + __builtin_ctzll(w[i]);
    return -1;
  }
#define OP(op) Edges operator op(const Edges &o) const { Edges r; for (int i = 0; i < WORDS; i++) r.w[i] = w[i] op o.w[i]; return r; }
  OP(&) OP(|) OP(^)
};

struct State {
  Edges open, value;  // value: one solution of the parity system, final outside `open`
  int8_t need[MAX], supply[MAX], choices[MAX];
  int rank;
};

static int n, ends[3 * MAX][2];
static vector<int> at_colour[MAX];
static vector<Edges> selections;
static Edges bases[3 * MAX][3 * MAX];
static long nodes;

// Adds the equation "the edges in `terms` sum to `parity`". False on a contradiction.
template <class Terms> static bool narrow(State &s, Edges *basis, const Terms &terms, bool parity) {
  auto sum = [&](const Edges &v) { bool odd = false; for (int e : terms) odd ^= v.has(e); return odd; };
  int p = 0;
  while (p < s.rank && !sum(basis[p])) p++;
  if (p == s.rank) return sum(s.value) == parity;
  Edges pivot = basis[p];
  basis[p] = basis[--s.rank];
  for (int i = p; i < s.rank; i++) {
    uint64_t mask = -(uint64_t)sum(basis[i]);
    for (int j = 0; j < WORDS; j++) basis[i].w[j] ^= pivot.w[j] & mask;
  }
  if (sum(s.value) != parity) s.value = s.value ^ pivot;
  return true;
}

// Books every edge that the parity system has fixed, and what follows from it by counting.
static bool settle(State &s, Edges *basis) {
  for (;;) {
    Edges free;
    for (int i = 0; i < s.rank; i++) free = free | basis[i];
    Edges fixed = s.open ^ free;
    if (fixed.first() < 0) return true;
    s.open = free;
    int touched[6 * MAX], count = 0;
    for (int e; (e = fixed.first()) >= 0; fixed.flip(e)) {
      bool taken = s.value.has(e);
      s.choices[e / 3]--;
      for (int c : ends[e]) {
        s.supply[c]--, s.need[c] -= taken;
        if (s.need[c] < 0 || s.supply[c] < s.need[c]) return false;
        touched[count++] = c;
      }
      if (taken)
        for (int other = e / 3 * 3; other < e / 3 * 3 + 3; other++)
          if (other != e && !narrow(s, basis, array{other}, false)) return false;
    }
    for (int i = 0; i < count; i++) {
      int c = touched[i];
      if (s.need[c] == 0 || s.need[c] == s.supply[c])
        for (int e : at_colour[c])
          if (s.open.has(e) && !narrow(s, basis, array{e}, s.need[c] > 0)) return false;
    }
  }
}

// The open edge whose taking settles most: at colours that need one more and still have many.
static int branch_edge(const State &s) {
  int best = -1, most = -1;
  Edges open = s.open;
  for (int e; (e = open.first()) >= 0; open.flip(e)) {
    int score = s.choices[e / 3] == 2 ? 4 : 2;
    for (int c : ends[e]) score += s.need[c] == 1 ? 2 + s.supply[c] : 7 - min<int>(s.supply[c], 7);
    if (score > most) most = score, best = e;
  }
  return best;
}

static void search(State s, int depth) {
  for (Edges *basis = bases[depth]; nodes++, settle(s, basis);) {
    int e = branch_edge(s);
    if (e < 0) return selections.push_back(s.value);
    State with = s;
    copy(basis, basis + s.rank, bases[depth + 1]);
    narrow(with, bases[depth + 1], array{e}, true);
    search(with, depth + 1);
    narrow(s, basis, array{e}, false);
  }
}

int main() {
  State s{};
  for (int f[6]; scanf("%d %d %d %d %d %d", f, f + 1, f + 2, f + 3, f + 4, f + 5) == 6; n++) {
    int pairs[3][2] = {{f[0], f[2]}, {f[1], f[3]}, {f[4], f[5]}};
    for (int axis = 0; axis < 3; axis++)
      for (int end = 0; end < 2; end++) {
        int e = 3 * n + axis, c = ends[e][end] = pairs[axis][end] - 1;
        at_colour[c].push_back(e), s.supply[c]++;
      }
  }
  for (; s.rank < 3 * n; s.rank++) bases[0][s.rank].flip(s.rank), s.open.flip(s.rank);
  bool possible = true;
  for (int i = 0; i < n; i++) {
    s.need[i] = 2, s.choices[i] = 3;
    possible &= s.supply[i] >= 2 && narrow(s, bases[0], array{3 * i, 3 * i + 1, 3 * i + 2}, true) &&
                narrow(s, bases[0], at_colour[i], false);
  }
  if (possible) search(s, 0);
  long pairs = 0;
  for (size_t a = 0; a < selections.size(); a++)
    for (size_t b = 0; b < a; b++) pairs += (selections[a] & selections[b]).first() < 0;
  printf("%ld\n", pairs);
  fprintf(stderr, "%zu selections, %ld nodes\n", selections.size(), nodes);
}
