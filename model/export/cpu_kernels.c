// The CPU engine's arithmetic, in WebAssembly SIMD. src/engines/cpu-network.ts owns the memory and calls these in order.
// Matrices are row-major, and every width is a multiple of 8. No row's result depends on another sequence's rows.

#include <stdint.h>
#include <wasm_simd128.h>

#define EXPORT(name) __attribute__((export_name(#name))) void name
#define UNROLLED _Pragma("clang loop unroll(full)")

// These come from training/layout.py: CONTEXT, WIDTH, INNER, ATTENTION_HEADS and NORM_EPSILON.
enum { HEAD_SIZE = WIDTH / ATTENTION_HEADS };
_Static_assert(CONTEXT % HEAD_SIZE == 0, "attention scores are computed HEAD_SIZE keys at a time");

// Wasm's fastest product is of 16-bit integers, so activations need not be rounded to bytes.
// This is the finest rounding at which the longest row's sum still fits in 32 bits.
enum { TOP_LEVEL = INT32_MAX / 128 / INNER };

typedef float f32x4 __attribute__((vector_size(16), aligned(4)));
typedef int32_t i32x4 __attribute__((vector_size(16), aligned(4)));
#define AT(pointer) (*(f32x4 *)(pointer))

static inline f32x4 splat(float x) { return (f32x4){x, x, x, x}; }
static inline f32x4 absolute(f32x4 x) { return (f32x4)wasm_f32x4_abs((v128_t)x); }
static inline f32x4 larger(f32x4 a, f32x4 b) { return (f32x4)wasm_f32x4_pmax((v128_t)a, (v128_t)b); }
static inline float sum_of(f32x4 x) { return x[0] + x[1] + x[2] + x[3]; }

static inline float largest_of(f32x4 x) {
  x = larger(x, __builtin_shufflevector(x, x, 2, 3, 0, 1));
  return x[0] > x[1] ? x[0] : x[1];
}

// Adding this rounds a small float to a whole number, which its low bits then hold.
static const float ROUNDER = 0x1.8p23f;
static inline i32x4 rounded(f32x4 x) { return (i32x4)(x + ROUNDER) - (i32x4)splat(ROUNDER); }

// For x <= 0: a power of two, times a Taylor series for the remainder.
static inline f32x4 exponential(f32x4 x) {
  x = larger(x, splat(-60));
  i32x4 power = rounded(x * 1.44269504f);
  f32x4 r = x - __builtin_convertvector(power, f32x4) * 0.69314718f;
  f32x4 series = 1 + r * (1 + r * (1.f / 2 + r * (1.f / 6 + r * (1.f / 24 + r * (1.f / 120)))));
  return series * (f32x4)((power + 127) << 23);
}

// One token's input: its word in four bits a value (see word_table.py), its position and its role.
EXPORT(embed)(float *out, const uint8_t *word, const float *step, const float *position, const float *role) {
  for (int i = 0; i < WIDTH; i++) out[i] = ((word[i / 2] >> i % 2 * 4 & 15) - 7.5f) * *step + position[i] + role[i];
}

EXPORT(add)(float *x, const float *other, int count) {
  for (int i = 0; i < count; i += 4) AT(x + i) += AT(other + i);
}

EXPORT(norm)(float *x, int rows, const float *weight, const float *bias) {
  for (; rows > 0; rows--, x += WIDTH) {
    f32x4 sum = {}, squares = {};
    for (int i = 0; i < WIDTH; i += 4) sum += AT(x + i);
    float mean = sum_of(sum) / WIDTH;
    for (int i = 0; i < WIDTH; i += 4) squares += (AT(x + i) - mean) * (AT(x + i) - mean);
    float scale = 1 / __builtin_sqrtf(sum_of(squares) / WIDTH + NORM_EPSILON);
    for (int i = 0; i < WIDTH; i += 4) AT(x + i) = (AT(x + i) - mean) * scale * AT(weight + i) + AT(bias + i);
  }
}

// The error function is formula 7.1.26 of Abramowitz and Stegun.
EXPORT(gelu)(float *x, int count) {
  for (int i = 0; i < count; i += 4) {
    f32x4 size = absolute(AT(x + i)), t = 1 / (1 + 0.23164189f * size);
    f32x4 series = t * (0.254829592f + t * (-0.284496736f + t * (1.421413741f + t * (-1.453152027f + t * 1.061405429f))));
    AT(x + i) = larger(AT(x + i), splat(0)) - 0.5f * size * series * exponential(-0.5f * size * size);
  }
}

// `linear` works on tiles of two rows by four outputs, which is what fits in 16 registers.
// Both operands are interleaved, eight values of each row in turn, so that a tile reads them front to back.
static v128_t levels[CONTEXT * INNER / 8];
static float steps[CONTEXT];
static v128_t panel[4 * INNER / 8];

static void round_row(const float *x, int inputs, int row) {
  f32x4 top = splat(1e-20f);
  for (int k = 0; k < inputs; k += 8) top = larger(top, larger(absolute(AT(x + k)), absolute(AT(x + k + 4))));
  steps[row] = largest_of(top) / TOP_LEVEL;
  float per_step = 1 / steps[row];
  v128_t *to = levels + row / 2 * (inputs / 4) + row % 2;
  for (int k = 0; k < inputs; k += 8, to += 2)
    *to = wasm_i16x8_narrow_i32x4(rounded(AT(x + k) * per_step), rounded(AT(x + k + 4) * per_step));
}

static void widen_panel(const uint8_t *weight, int inputs) {
  v128_t *to = panel, zero = wasm_i16x8_splat(128);
  for (int k = 0; k < inputs; k += 8)
    UNROLLED for (int j = 0; j < 4; j++) *to++ = wasm_i16x8_sub(wasm_u16x8_load8x8(weight + j * inputs + k), zero);
}

static inline i32x4 sums_of_pairs(i32x4 a, i32x4 b) {
  return __builtin_shufflevector(a, b, 0, 2, 4, 6) + __builtin_shufflevector(a, b, 1, 3, 5, 7);
}

// out = x @ weight.T + bias, for at most CONTEXT rows. A weight is (byte - 128) * its row's scale.
EXPORT(linear)(float *out, const float *x, int rows, int inputs, int outputs, const uint8_t *weight, const float *scale,
               const float *bias) {
  for (int row = 0; row < rows; row++) round_row(x + row * inputs, inputs, row);
  for (int n = 0; n < outputs; n += 4) {
    widen_panel(weight + n * inputs, inputs);
    const v128_t *a = levels;
    for (int row = 0; row < rows; row += 2) {
      i32x4 sums[2][4] = {};
      for (const v128_t *b = panel; b != panel + inputs / 2; a += 2, b += 4)
        UNROLLED for (int j = 0; j < 4; j++)
          UNROLLED for (int i = 0; i < 2; i++) sums[i][j] += wasm_i32x4_dot_i16x8(a[i], b[j]);
      UNROLLED for (int i = 0; i < 2; i++) {
        if (row + i == rows) break;
        i32x4 total = sums_of_pairs(sums_of_pairs(sums[i][0], sums[i][1]), sums_of_pairs(sums[i][2], sums[i][3]));
        AT(out + (row + i) * outputs + n) =
            __builtin_convertvector(total, f32x4) * steps[row + i] * AT(scale + n) + AT(bias + n);
      }
    }
  }
}

// out = factor * the sum of `count` rows of HEAD_SIZE values, each times its weight.
static inline void weighted_sum(float *out, float factor, const float *weights, const float *rows, int count) {
  // Four sums at a time: with eight, V8 runs out of registers.
  for (int first = 0; first < HEAD_SIZE; first += 16) {
    f32x4 sums[4] = {};
    const float *row = rows + first;
    for (const float *weight = weights; weight != weights + count; weight++, row += HEAD_SIZE)
      UNROLLED for (int i = 0; i < 4; i++) sums[i] += *weight * AT(row + 4 * i);
    UNROLLED for (int i = 0; i < 4; i++) AT(out + first + 4 * i) = sums[i] * factor;
  }
}

// Replaces scores by the numerators of their softmax, and returns its denominator.
static float exponentiate(float *scores, int count) {
  for (; count % 4; count++) scores[count] = -__builtin_inff();
  f32x4 top = AT(scores), sum = {};
  for (int i = 4; i < count; i += 4) top = larger(top, AT(scores + i));
  float largest = largest_of(top);
  for (int i = 0; i < count; i += 4) sum += AT(scores + i) = exponential(AT(scores + i) - largest);
  return sum_of(sum);
}

// Replaces each of `count` queries by what it gathers from one sequence's `length` keys and values.
EXPORT(attend)(float *queries, int count, const float *keys, const float *values, int length) {
  static float columns[CONTEXT / HEAD_SIZE][HEAD_SIZE][HEAD_SIZE], rows[CONTEXT][HEAD_SIZE], scores[CONTEXT];
  for (int head = 0; head < WIDTH; head += HEAD_SIZE) {
    for (unsigned token = 0; token < length; token++) {
      for (int i = 0; i < HEAD_SIZE; i++) columns[token / HEAD_SIZE][i][token % HEAD_SIZE] = keys[token * WIDTH + head + i];
      for (int i = 0; i < HEAD_SIZE; i += 4) AT(rows[token] + i) = AT(values + token * WIDTH + head + i);
    }
    for (float *query = queries + head; query < queries + count * WIDTH; query += WIDTH) {
      for (int first = 0; first < length; first += HEAD_SIZE)
        weighted_sum(scores + first, 1 / __builtin_sqrtf(HEAD_SIZE), query, *columns[first / HEAD_SIZE], HEAD_SIZE);
      weighted_sum(query, 1 / exponentiate(scores, length), scores, *rows, length);
    }
  }
}

// All heads, in floats, over a sequence's marker beside the mean of its `length` states.
EXPORT(heads)(float *out, int outputs, const float *marker, const float *states, int length, const float *weight,
              const float *bias) {
  f32x4 mean[WIDTH / 4];
  for (int i = 0; i < WIDTH; i += 4) {
    f32x4 sum = {};
    for (int token = 0; token < length; token++) sum += AT(states + token * WIDTH + i);
    mean[i / 4] = sum / (float)length;
  }
  for (int n = 0; n < outputs; n++, weight += 2 * WIDTH) {
    f32x4 sum = {};
    for (int i = 0; i < WIDTH; i += 4) sum += AT(marker + i) * AT(weight + i) + mean[i / 4] * AT(weight + WIDTH + i);
    out[n] = sum_of(sum) + bias[n];
  }
}
