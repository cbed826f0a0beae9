#pragma once

#include <cstddef>
#include <cstdint>
#include <knightpath/geometry.hpp>

namespace knightpath {

/// For the standard tables, which take it modulo a prime. Neighbours in a row stay close in memory.
struct RowWiseHash {
  std::size_t operator()(Square square) const noexcept {
    return static_cast<std::size_t>(static_cast<std::uint64_t>(square.y) * 2'654'435'761U +
                                    static_cast<std::uint64_t>(square.x));
  }
};

}  // namespace knightpath
