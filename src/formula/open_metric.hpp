#pragma once

#include "board/box.hpp"
#include "board/descent.hpp"
#include "formula/leaper_plane.hpp"

namespace knightpath::formula {

/// The distance between any two squares of an open rectangle, at a cost that does not depend on
/// how far apart they are. The proofs are in docs/methods.md.
class OpenMetric {
 public:
  /// False for the shapes that need a search: small boards and narrow strips of long leapers.
  static bool covers(const Box& box, Leaper piece);

  /// On a covered shape, the most that a distance costs, in the budget's units. It is more than a
  /// few only where getting out of a corner takes a long search.
  static std::uint64_t lookup_cost(const Box& box, Leaper piece);

  /// The shape must be covered.
  OpenMetric(const Box& box, Leaper piece) : box_(box), piece_(piece), plane_(piece) {}

  /// Nothing if there is no route or a square is off the board.
  Moves operator()(Square from, Square to) const;

  [[nodiscard]] DistanceMap map_from(Square source) const {
    return [metric = *this, source](Square square) { return metric(square, source); };
  }

  [[nodiscard]] const Box& box() const { return box_; }
  [[nodiscard]] Leaper piece() const { return piece_; }

 private:
  [[nodiscard]] Moves by_independent_axes(Square from, Square to) const;
  [[nodiscard]] Moves out_of_corners(Square from, Square to) const;
  [[nodiscard]] bool in_corner(Square square, std::int64_t size) const;

  Box box_;
  Leaper piece_;
  LeaperPlane plane_;
};

}  // namespace knightpath::formula
