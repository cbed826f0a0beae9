#pragma once

#include <array>
#include <knightpath/geometry.hpp>
#include <optional>
#include <span>

#include "board/move_graph.hpp"

// What arithmetic alone says of any set of jumps on the infinite board. See docs/methods.md.
namespace knightpath::formula {

/// Whether the offset is a sum of the jumps, if each may be played backward too.
bool is_on_lattice(std::span<const Offset> jumps, Offset offset);
/// The same, leaving out the jumps that are too long for the board.
bool is_on_lattice(const MoveGraph& graph, Offset offset);

/// Whether all the routes between two squares have lengths of one parity.
bool is_bipartite(std::span<const Offset> jumps);

/// The best way to cover an offset if fractions of a jump were allowed. It takes at most two kinds.
struct FractionalRoute {
  std::array<Offset, 2> jumps;
  /// Each is played this many times, over the denominator.
  std::array<Int128, 2> numerators;
  std::int64_t denominator;
};

/// Nothing if not even fractions can do it.
std::optional<FractionalRoute> fractional_route(std::span<const Offset> jumps, Offset offset);

}  // namespace knightpath::formula
