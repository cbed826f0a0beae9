#pragma once

#include <cstdint>
#include <optional>

namespace knightpath {

__extension__ using Int128 = __int128;

/// A number of moves, or nothing for no route.
using Moves = std::optional<std::int64_t>;

/// Lowers `best` to `candidate` and so many moves more, if that is a route and shorter.
constexpr void keep_least(Moves& best, Moves candidate, std::int64_t more = 0) {
  if (candidate && (!best || *candidate + more < *best)) best = *candidate + more;
}

/// Rounds toward minus infinity. The divisor must be positive.
template <class Integer>
constexpr Integer floor_div(Integer value, std::int64_t divisor) {
  const auto quotient = static_cast<Integer>(value / divisor);
  return quotient * divisor > value ? quotient - 1 : quotient;
}

template <class Integer>
constexpr Integer ceil_div(Integer value, std::int64_t divisor) {
  return -floor_div(-value, divisor);
}

/// The remainder from 0 to `divisor` - 1.
constexpr std::int64_t floor_mod(std::int64_t value, std::int64_t divisor) {
  return value - floor_div(value, divisor) * divisor;
}

constexpr bool is_odd(std::int64_t value) { return value % 2 != 0; }

}  // namespace knightpath
