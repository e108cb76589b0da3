// The `graph` count of each of many towers of up to 12 cubes, tuned for an x86 processor with AVX2 and BMI2.
// A line is split by comparing 32 bytes at once, and a label of up to 7 bytes keeps its number from tower to tower.
// The selections of the lower and the upper half are listed apart, and matched four at a time.
#include <immintrin.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {
// Three bits a colour. From 1, a third face sets the top one.
constexpr uint64_t UNLOADED = 0111111111111111111111, OVERLOADED = 4 * UNLOADED;
constexpr int TALLEST = 12, LONGEST_LINE = 32, MOST_COLOURS = 21, MOST_IN_A_HALF = 729, BLOCK = 1 << 16;

char input[BLOCK + 2 * LONGEST_LINE], *next = input, *input_end = input;

struct Label {
    uint64_t bytes, load;
} labels[1024];
int colours;

struct Half {
    int size;
    uint64_t loads[MOST_IN_A_HALF + 3], picks[MOST_IN_A_HALF + 3];
};

[[noreturn]] void refuse() { std::exit(2); }

// Keeps a whole tower in the buffer, and line ends after the last.
void refill() {
    if (input_end - next >= LONGEST_LINE * (TALLEST + 1)) return;
    input_end = std::copy(next, input_end, input);
    next = input;
    while (long count = read(0, input_end, input + BLOCK - input_end)) {
        if (count < 0) refuse();
        input_end += count;
    }
    std::memset(input_end, '\n', LONGEST_LINE);
}

uint64_t load_of(uint64_t bytes) {
    unsigned slot = bytes * 0x9E3779B97F4A7C15 >> 54;
    for (; labels[slot].bytes != bytes; slot = (slot + 1) % 1024) {
        if (labels[slot].bytes) continue;
        if (colours == MOST_COLOURS) refuse();
        labels[slot] = {bytes, uint64_t{1} << 3 * colours++};
        break;
    }
    return labels[slot].load;
}

void read_cube(uint64_t (&pairs)[3]) {
    __m256i line = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(next));
    unsigned length = _tzcnt_u32(_mm256_movemask_epi8(_mm256_cmpeq_epi8(line, _mm256_set1_epi8('\n'))));
    uint64_t ends = _bzhi_u32(_mm256_movemask_epi8(_mm256_cmpeq_epi8(line, _mm256_set1_epi8(' '))), length);
    ends |= uint64_t{1} << length;
    if (length == LONGEST_LINE || __builtin_popcountll(ends) != 6) refuse();
    uint64_t faces[6];
    unsigned start = 0;
    for (uint64_t& face : faces) {
        unsigned letters = _tzcnt_u64(ends) - start;
        if (letters - 1 > 6) refuse();
        std::memcpy(&face, next + start, sizeof face);
        face = load_of(_bzhi_u64(face, 8 * letters));
        start += letters + 1;
        ends = _blsr_u64(ends);
    }
    pairs[0] = faces[0] + faces[2];
    pairs[1] = faces[1] + faces[3];
    pairs[2] = faces[4] + faces[5];
    next += start;
}

// Returns whichever of the two buffers has the list.
Half* list(const uint64_t (*pairs)[3], int cubes, Half* from, Half* to) {
    from->size = 1;
    from->loads[0] = UNLOADED;
    from->picks[0] = 0;
    for (int cube = 0; cube < cubes; cube++, std::swap(from, to)) {
        const uint64_t added[3] = {pairs[cube][0], pairs[cube][1], pairs[cube][2]};
        int size = 0;
        for (int way = 0, ways = from->size; way < ways; way++) {
            uint64_t loads = from->loads[way], picks = from->picks[way] << 3;
            for (int pair = 0; pair < 3; pair++) {
                to->loads[size] = loads + added[pair];
                to->picks[size] = picks | 1 << pair;
                size += ((loads + added[pair]) & OVERLOADED) == 0;
            }
        }
        to->size = size;
    }
    return from;
}

long count_towers(const uint64_t (*pairs)[3], int height) {
    static Half buffers[4];
    static uint64_t selections[MOST_IN_A_HALF * MOST_IN_A_HALF];
    Half* lower = list(pairs, height / 2, &buffers[0], &buffers[1]);
    const Half* upper = list(pairs + height / 2, height - height / 2, &buffers[2], &buffers[3]);
    std::fill_n(lower->loads + lower->size, 3, OVERLOADED + UNLOADED);
    const int lower_size = lower->size, upper_size = upper->size;
    int listed = 0;
    for (int above = 0; above < upper_size; above++) {
        __m256i added = _mm256_set1_epi64x(upper->loads[above] - UNLOADED);
        for (int below = 0; below < lower_size; below += 4) {
            __m256i loads = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(lower->loads + below)) + added;
            __m256i fitting = _mm256_cmpeq_epi64(loads & _mm256_set1_epi64x(OVERLOADED), _mm256_setzero_si256());
            for (unsigned lanes = _mm256_movemask_pd(_mm256_castsi256_pd(fitting)); lanes; lanes = _blsr_u32(lanes))
                selections[listed++] = lower->picks[below + _tzcnt_u32(lanes)] << 32 | upper->picks[above];
        }
    }
    long both_ways = 0;
    for (int first = 0; first < listed; first++)
        for (int second = 0; second < listed; second++) both_ways += (selections[first] & selections[second]) == 0;
    return both_ways / 2;
}
}  // namespace

int main() {
    static char output[BLOCK + 32];
    char* output_end = output;
    for (refill();; refill()) {
        while (next < input_end && *next == '\n') next++;
        int height = 0;
        for (; *next >= '0'; next++) height = 10 * height + (*next - '0');
        if (height == 0) break;
        if (height > TALLEST || *next++ != '\n') refuse();
        uint64_t pairs[TALLEST][3];
        for (int cube = 0; cube < height; cube++) read_cube(pairs[cube]);
        output_end = std::to_chars(output_end, output_end + 20, count_towers(pairs, height)).ptr;
        *output_end++ = '\n';
        if (output_end - output > BLOCK) {
            std::fwrite(output, 1, output_end - output, stdout);
            output_end = output;
        }
    }
    std::fwrite(output, 1, output_end - output, stdout);
}
