#include "search/flood/both_ends.hpp"

#include <algorithm>

#include "search/flood/dive.hpp"
#include "search/flood/flood.hpp"

namespace knightpath::search {
namespace {

/// For each tile, a lower bound on the moves between it and one end, worked out when first wanted.
class TileBounds {
 public:
  TileBounds(const Tiling& tiling, const Piece& piece, Square end, const Landmarks* landmarks,
             const Landmarks::Distances& from_landmarks)
      : tiling_(tiling),
        piece_(piece),
        end_(end),
        landmarks_(landmarks),
        from_landmarks_(from_landmarks),
        marks_(tiling.tiles()) {}

  std::uint32_t operator()(std::size_t tile) {
    if (marks_[tile] == 0) marks_[tile] = work_out(tile) + 1;
    return marks_[tile] - 1;
  }

 private:
  [[nodiscard]] std::uint32_t work_out(std::size_t tile) const {
    std::int64_t moves = piece_.least_moves(gap_to(tiling_.squares_of(tile), end_));
    if (landmarks_ != nullptr) {
      moves = std::max(moves, landmarks_->least_moves(tile, from_landmarks_));
    }
    return static_cast<std::uint32_t>(std::min<std::int64_t>(moves, INT32_MAX));
  }

  const Tiling& tiling_;
  const Piece& piece_;
  Square end_;
  const Landmarks* landmarks_;
  Landmarks::Distances from_landmarks_;
  ZeroedArray<std::uint32_t> marks_;
};

struct End {
  Square square;
  const Piece& piece;
  TileBounds to_other_end;
};

struct Outcome {
  Moves moves;
  /// Without `moves`: whether there is no route at all, and not just none within the limit.
  bool is_final;
  /// Of both waves together, when one died or the limit was reached.
  std::int64_t levels = 0;
};

/// Looks for a route of at most `limit` moves, skipping the tiles that no such route can enter.
Outcome flood_within(const OpenGrid& grid, std::array<End, 2>& ends, std::uint32_t limit,
                     ProgressMeter& meter) {
  std::array waves{Wave(grid, ends[0].piece, {&ends[0].square, 1}),
                   Wave(grid, ends[1].piece, {&ends[1].square, 1})};
  std::array has_skipped{false, false};
  while (waves[0].level() + waves[1].level() < limit) {
    const std::size_t side = waves[0].pending_tiles() <= waves[1].pending_tiles() ? 0 : 1;
    Wave& mover = waves[side];
    const Wave& other = waves[1 - side];
    if (mover.advance(meter, limit - other.level(), {.goal = &other})) {
      return {std::int64_t{mover.level()} + other.level(), true};
    }
    if (limit != UINT32_MAX) {
      TileBounds& bound = ends[side].to_other_end;
      const std::uint32_t moves_left = limit - mover.level();
      has_skipped[side] |=
          mover.keep_tiles_if([&](std::size_t tile) { return bound(tile) < moves_left; });
    }
    if (!mover.is_alive()) {
      return {std::nullopt, !has_skipped[side], std::int64_t{mover.level()} + other.level()};
    }
  }
  return {std::nullopt, false, limit};
}

/// Going by a few squares of the straight line. If much of it is wall, the route is likely to be
/// far longer than the line, and betting on a short one would only waste time.
bool looks_open_between(const OpenGrid& grid, Square from, Square to) {
  constexpr std::int64_t samples = 32;
  const auto [dx, dy] = to - from;
  std::int64_t open = 0;
  for (std::int64_t part = 0; part < samples; ++part) {
    open += grid.is_open(from + Offset{dx * part / samples, dy * part / samples}) ? 1 : 0;
  }
  return 5 * open >= 3 * samples;
}

}  // namespace

double flood_distance_bytes(const MoveGraph& graph, const Box& window) {
  return grid_bytes(graph.terrain(), window) + 2 * Wave::bytes_for(window, graph.piece(), 1);
}

Moves flood_distance(const MoveGraph& graph, const Box& window, Square from, Square to,
                     const Landmarks* landmarks, Budget& budget) {
  if (from == to) return 0;
  const double bytes = flood_distance_bytes(graph, window);
  const auto grid = grid_over(graph.terrain(), window, bytes, budget);
  if (landmarks != nullptr && !(landmarks->covers(from) && landmarks->covers(to))) {
    landmarks = nullptr;
  }
  const auto from_landmarks = [landmarks](Square end) {
    return landmarks != nullptr ? landmarks->distances_to(end) : Landmarks::Distances{};
  };
  const std::array known{from_landmarks(from), from_landmarks(to)};
  const std::int64_t least =
      std::max(graph.piece().least_moves(to - from), Landmarks::least_moves(known[0], known[1]));
  const bool looks_open = looks_open_between(*grid, from, to);
  if (looks_open && graph.leaper() == knight) {
    if (const Moves moves = dive_for_distance(*grid, from, to, least, budget)) return moves;
  }
  const Piece backward = graph.piece().reversed();
  std::array ends{
      End{from, graph.piece(), {grid->tiling(), graph.piece(), to, landmarks, known[1]}},
      End{to, backward, {grid->tiling(), backward, from, landmarks, known[0]}}};

  // The limit is a guess. A tight one skips most tiles and, if it is wrong, mostly fails early.
  ProgressMeter meter(budget, area(window));
  const bool can_skip = (looks_open || landmarks != nullptr) && least < INT32_MAX / 2 &&
                        budget.fits(bytes + grid->tiling().plane_bytes() / 8);
  // Each is in thousandths of the bound. With landmarks, the bound is more often right than not.
  static constexpr std::array informed_slacks{0, 35, 70, 140, 280};
  static constexpr std::array blind_slacks{50, 200};
  using Slacks = std::span<const int>;
  for (const int slack : landmarks != nullptr ? Slacks(informed_slacks) : Slacks(blind_slacks)) {
    if (!can_skip) break;
    const auto limit = static_cast<std::uint32_t>(least + 4 + least * slack / 1000);
    const Outcome outcome = flood_within(*grid, ends, limit, meter);
    if (outcome.is_final) return outcome.moves;
    // Waves that died far apart met an obstacle that the bound knows nothing of, and a little more
    // slack will not get round it.
    if (landmarks == nullptr && outcome.levels < least * 3 / 4) break;
  }
  return flood_within(*grid, ends, UINT32_MAX, meter).moves;
}

}  // namespace knightpath::search
