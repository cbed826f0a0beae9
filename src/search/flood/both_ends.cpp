#include "search/flood/both_ends.hpp"

#include <algorithm>

#include "board/descent.hpp"

namespace knightpath::search {

double BothEnds::bytes_for(const Box& window, const Piece& piece, bool wants_route) {
  // A tile has 64 bytes in a plane, and 8 of bounds.
  return 2 * Wave::bytes_for(window, piece, 1) +
         Tiling(window).plane_bytes() * ((wants_route ? 4 : 0) + 8.0 / 64);
}

BothEnds::BothEnds(const MoveGraph& graph, const OpenGrid& grid, Square from, Square to,
                   bool wants_route)
    : grid_(grid),
      forward_(graph.piece()),
      backward_(forward_.reversed()),
      ends_{from, to},
      wants_route_(wants_route),
      bounds_(2 * grid.tiling().tiles()) {}

std::uint32_t BothEnds::least_moves(std::size_t side, std::size_t tile) {
  std::uint32_t& mark = bounds_[2 * tile + side];
  if (mark == 0) {
    const std::int64_t moves =
        forward_.least_moves(gap_to(grid_.tiling().squares_of(tile), ends_[1 - side]));
    mark = static_cast<std::uint32_t>(std::min<std::int64_t>(moves, INT32_MAX)) + 1;
  }
  return mark - 1;
}

/// Neighbours' levels differ by at most one, so a level's two lowest bits tell which is the
/// earlier.
void BothEnds::walk_back(const Wave& wave, const Planes& second_bits, Square square,
                         std::vector<Square>& route, Budget& budget) const {
  const Tiling& tiling = grid_.tiling();
  Offset last_jump;
  for (std::uint32_t level = wave.level(); level-- > 0;) {
    budget.spend();
    const PlanePair reached = wave.reached(level % 2);
    const auto is_earlier = [&](Square next) {
      if (!tiling.box().contains(next)) return false;
      const auto [colour, word, bit] = tiling.place(next);
      return reached[colour] != nullptr && (reached[colour][word] & bit) != 0 &&
             ((second_bits[colour][word] & bit) != 0) == ((level & 2U) != 0);
    };
    route.push_back(step_to(forward_.jumps(), square, is_earlier, last_jump));
    last_jump = route.back() - square;
    square = route.back();
  }
}

BothEnds::Outcome BothEnds::flood(std::uint32_t limit, Budget& budget) {
  std::array waves{Wave(grid_, forward_, {&ends_[0], 1}), Wave(grid_, backward_, {&ends_[1], 1})};
  std::array<Planes, 2> second_bits;
  if (wants_route_) second_bits = {new_planes(grid_.tiling()), new_planes(grid_.tiling())};
  const auto levels = [&waves] { return std::int64_t{waves[0].level()} + waves[1].level(); };
  for (ProgressMeter meter(budget, area(grid_.tiling().box())); levels() < limit;) {
    const std::size_t side = waves[0].pending_tiles() <= waves[1].pending_tiles() ? 0 : 1;
    Wave& mover = waves[side];
    const Wave& other = waves[1 - side];
    const Wave::Extras extras{{&second_bits[side], wants_route_ ? 1U : 0U}, &other};
    if (mover.advance(meter, limit - other.level(), extras)) {
      Outcome outcome{levels(), true, levels()};
      if (!wants_route_) return outcome;
      const Square junction = mover.touched_square(extras);
      outcome.route.reserve(static_cast<std::size_t>(levels()) + 1);
      outcome.route.push_back(junction);
      walk_back(waves[0], second_bits[0], junction, outcome.route, budget);
      std::ranges::reverse(outcome.route);
      walk_back(waves[1], second_bits[1], junction, outcome.route, budget);
      return outcome;
    }
    if (limit != no_limit) {
      const std::uint32_t moves_left = limit - mover.level();
      mover.keep_tiles_if([&](std::size_t tile) { return least_moves(side, tile) < moves_left; });
    }
    if (!mover.is_alive()) return {std::nullopt, !mover.has_skipped(), levels()};
  }
  return {std::nullopt, false, limit};
}

}  // namespace knightpath::search
