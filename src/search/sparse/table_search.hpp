#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "board/move_graph.hpp"
#include "search/search.hpp"
#include "search/sparse/square_table.hpp"

namespace knightpath::search {

/// A breadth-first search that stores the squares it reaches and not a rectangle round them. It
/// needs no window, and suits long jumps, whose few squares lie far apart.
class TableSearch {
 public:
  using MayEnter = std::function<bool(Square)>;

  /// With `may_enter`, it keeps to the squares that pass that test.
  TableSearch(MoveGraph graph, std::span<const Square> sources, Budget& budget,
              MayEnter may_enter = nullptr);

  // These are as `Search` has them.
  bool spread(std::int64_t moves, Budget& budget);
  [[nodiscard]] Moves at(Square square) const { return reached_(square); }
  void copy(const Box& part, std::int32_t* out, Budget& budget) const;
  [[nodiscard]] const SquareTable& distances() const { return reached_; }
  /// At the peak of its next step.
  [[nodiscard]] double bytes() const;

  /// The most that it can take by the end of its next level.
  [[nodiscard]] double next_level_bytes() const;

  [[nodiscard]] std::size_t size() const { return queue_.size(); }
  /// The greatest distance that is complete, and the squares at it.
  [[nodiscard]] std::int64_t radius() const { return radius_; }
  [[nodiscard]] std::span<const Square> rim() const {
    return std::span(queue_).subspan(rim_start_, rim_end_ - rim_start_);
  }

 private:
  MoveGraph graph_;
  MayEnter may_enter_;
  SquareTable reached_;
  LargeVector<Square> queue_;
  std::size_t head_ = 0;
  std::size_t rim_start_ = 0;
  std::size_t rim_end_ = 0;
  std::int64_t radius_ = 0;
};

/// A shortest route within `window` between two open squares, for any piece, or no squares if there
/// is none. It searches forward and backward until the two meet or either runs out. In a large
/// window that may take too long, so it throws `LimitExceeded` once it is heading past the budget's
/// memory. Nothing if it has no answer after `most_squares`.
std::optional<std::vector<Square>> route_from_both_ends(const MoveGraph& graph, const Box& window,
                                                        Square from, Square to, double most_squares,
                                                        Budget& budget);

}  // namespace knightpath::search
