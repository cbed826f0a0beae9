#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

// The peers' formula for the infinite board, with no branches and no checks.
namespace bench {

inline std::int32_t plain_formula(std::int32_t dx, std::int32_t dy) {
  const auto x = static_cast<std::uint32_t>(std::abs(dx));
  const auto y = static_cast<std::uint32_t>(std::abs(dy));
  std::uint32_t moves = std::max((std::max(x, y) + 1) / 2, (x + y + 2) / 3);
  moves += (moves ^ (x + y)) & 1U;
  const std::uint32_t detour = static_cast<std::uint32_t>(x + y == 1) |
                               static_cast<std::uint32_t>(((x ^ 2U) | (y ^ 2U)) == 0);
  return static_cast<std::int32_t>(moves + 2 * detour);
}

struct Arrays {
  const std::int32_t* from_x;
  const std::int32_t* from_y;
  const std::int32_t* to_x;
  const std::int32_t* to_y;
  std::int32_t* out;
  std::size_t size;
};

[[gnu::always_inline]] inline void formula_loop(Arrays arrays) {
  for (std::size_t index = 0; index < arrays.size; ++index) {
    arrays.out[index] = plain_formula(arrays.to_x[index] - arrays.from_x[index],
                                      arrays.to_y[index] - arrays.from_y[index]);
  }
}

/// That loop, compiled twice: without vectors, and with -O3 -march=native.
void formula_scalar(Arrays arrays);
void formula_native(Arrays arrays);

/// Reads the four arrays and writes the fifth, with -O3 -march=native.
void touch_native(Arrays arrays);

}  // namespace bench
