#include "search/sparse/steering.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "search/square_table.hpp"

namespace knightpath::search {
namespace {

/// The squares within some number of moves of one end, walls respected.
class Neighbourhood {
 public:
  Neighbourhood(const Terrain& terrain, Leaper piece, Square centre)
      : terrain_(terrain), jumps_(piece), rim_{centre} {
    reached_.insert(centre, 0);
  }

  [[nodiscard]] std::int64_t radius() const { return radius_; }
  [[nodiscard]] const std::vector<Square>& rim() const { return rim_; }
  [[nodiscard]] std::vector<Square> way_back(Square square) const {
    return descend(reached_, jumps_, square, radius_);
  }

  /// Grows until it holds about this many squares, or its rim is too long to pair with another.
  void grow(std::size_t squares, std::int64_t greatest_radius) {
    constexpr std::size_t longest_rim = 1024;
    while (reached_.size() < squares && radius_ < greatest_radius && !rim_.empty() &&
           rim_.size() < longest_rim) {
      ++radius_;
      for (const Square square : std::exchange(rim_, {})) {
        for (const Offset jump : jumps_) {
          if (!terrain_.can_land(square + jump) || reached_(square + jump)) continue;
          reached_.insert(square + jump, radius_);
          rim_.push_back(square + jump);
        }
      }
    }
  }

 private:
  const Terrain& terrain_;
  LeaperJumps jumps_;
  SquareTable reached_;
  std::vector<Square> rim_;
  std::int64_t radius_ = 0;
};

/// The pairs of squares, one from each rim, that are nearest on the open board.
std::vector<std::pair<Square, Square>> best_crossings(const OpenBoard& open,
                                                      const Neighbourhood& start,
                                                      const Neighbourhood& end, Watch& watch) {
  std::vector<std::pair<Square, Square>> best;
  std::int64_t fewest = 0;
  for (const Square exit : start.rim()) {
    watch.advance(end.rim().size());
    const DistanceMap from_exit = open.map_from(exit);
    for (const Square entry : end.rim()) {
      const std::int64_t moves = from_exit(entry).value();
      if (best.empty() || moves < fewest) {
        best.clear();
        fewest = moves;
      }
      if (moves == fewest) best.emplace_back(exit, entry);
    }
  }
  return best;
}

struct Round {
  std::size_t squares;
  unsigned attempts;
};

}  // namespace

std::optional<Waypoints> steer_round_walls(const Terrain& terrain, const OpenBoard& open,
                                           Square from, Square to, const Options& options) {
  const Moves open_moves = open.map_from(from)(to);
  if (!open_moves) return Waypoints{};
  // Under half the distance, the two neighbourhoods cannot overlap.
  const std::int64_t greatest_radius = (*open_moves - 1) / 2;
  Neighbourhood start(terrain, options.piece, from);
  Neighbourhood end(terrain, options.piece, to);
  constexpr double typical_work = 1e7;
  Watch watch(options, typical_work);
  for (const auto [squares, attempts] : {Round{1, 1}, {64, 3}, {2048, 6}, {32768, 24}}) {
    constexpr double bytes_per_square = 256;
    if (!fits_memory(bytes_per_square * static_cast<double>(squares), options)) break;
    start.grow(squares, greatest_radius);
    end.grow(squares, greatest_radius);
    const auto crossings = best_crossings(open, start, end, watch);
    if (crossings.empty()) return Waypoints{};
    for (unsigned attempt = 0; attempt < attempts; ++attempt) {
      const auto [exit, entry] = crossings[attempt * crossings.size() / attempts];
      const Waypoints middle = waypoints_between_walls(terrain, open, exit, entry, attempt, watch);
      if (middle.empty()) continue;
      Waypoints route = start.way_back(exit);
      std::ranges::reverse(route);
      route.insert(route.end(), middle.begin() + 1, middle.end());
      const Waypoints last = end.way_back(entry);
      route.insert(route.end(), last.begin() + 1, last.end());
      return route;
    }
  }
  return std::nullopt;
}

}  // namespace knightpath::search
