#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <knightpath/options.hpp>

namespace knightpath::explorer {

inline Jumps jumps_of(const Options& options) {
  return options.jumps.value_or(Jumps{options.piece});
}

/// The longest step of the options' piece on either axis.
inline std::int64_t reach_of(const Options& options) {
  const Jumps jumps = jumps_of(options);
  std::int64_t reach = 0;
  for (const auto [dx, dy] : jumps.offsets()) reach = std::max({reach, std::abs(dx), std::abs(dy)});
  return reach;
}

}  // namespace knightpath::explorer
