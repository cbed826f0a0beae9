#include "search/plane_route.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "formula/jump_lattice.hpp"
#include "search/route_steps.hpp"
#include "support/pages.hpp"

namespace knightpath::search {
namespace {

/// Some shortest route differs from the fractional one by at most this many jumps (Eisenbrand and
/// Weismantel, "Proximity results and faster algorithms for integer programming using the Steinitz
/// lemma").
std::int64_t proximity(const Piece& piece) {
  return 2 * (4 * piece.reach() + 1) * (4 * piece.reach() + 1);
}

/// The squares within 4b, on each axis, of the line between two squares. By the Steinitz lemma any
/// jumps that join those can be ordered to stay in it.
class Band {
 public:
  Band(Square from, Square to, std::int64_t b)
      : from_(from), upright_(std::abs(to.y - from.y) > std::abs(to.x - from.x)) {
    const auto [length, rise] = aligned(to);
    const std::int64_t span = std::max<std::int64_t>(1, std::abs(length));
    const std::int64_t half_width = 4 * b + ceil_div(4 * b * std::abs(rise), span) + 1;
    width_ = 2 * half_width + 1;
    first_ = std::min<std::int64_t>(0, length) - 4 * b;
    for (std::int64_t along = first_; along <= std::max<std::int64_t>(0, length) + 4 * b; ++along) {
      const std::int64_t done = std::clamp<std::int64_t>(length < 0 ? -along : along, 0, span);
      lows_.push_back(floor_div(rise * done, span) - half_width);
    }
  }

  [[nodiscard]] std::size_t size() const { return lows_.size() * static_cast<std::size_t>(width_); }

  /// `size()` for a square outside.
  [[nodiscard]] std::size_t index_of(Square square) const {
    const auto [along, across] = aligned(square);
    if (along < first_ || along - first_ >= std::ssize(lows_)) return size();
    const std::int64_t place = across - lows_[static_cast<std::size_t>(along - first_)];
    return place < 0 || place >= width_
               ? size()
               : static_cast<std::size_t>((along - first_) * width_ + place);
  }

  [[nodiscard]] Square square_at(std::uint32_t index) const {
    const std::uint32_t column = index / static_cast<std::uint32_t>(width_);
    const std::int64_t across = lows_[column] + index % static_cast<std::uint32_t>(width_);
    return from_ + (upright_ ? Offset{across, first_ + column} : Offset{first_ + column, across});
  }

 private:
  [[nodiscard]] Offset aligned(Square square) const {
    const auto [dx, dy] = square - from_;
    return upright_ ? Offset{dy, dx} : Offset{dx, dy};
  }

  Square from_;
  bool upright_;
  std::int64_t first_;
  std::int64_t width_;
  std::vector<std::int64_t> lows_;
};

/// A shortest route within the band, on the graph or, if that is null, on the open plane.
std::vector<Square> search_band(std::span<const Offset> jumps, const MoveGraph* graph,
                                const Band& band, Square from, Square to, Budget& budget) {
  // For each square reached, the number of the jump that did so, from 1. The last slot is outside.
  LargeVector<std::uint16_t> ways(band.size() + 1);
  LargeVector<std::uint32_t> queue{static_cast<std::uint32_t>(band.index_of(from))};
  queue.reserve(band.size());
  ways.back() = ways[queue.front()] = 1;
  const std::size_t target = band.index_of(to);
  ProgressMeter meter(budget, static_cast<double>(band.size() * jumps.size()));
  for (std::size_t head = 0; ways[target] == 0; ++head) {
    if (head == queue.size()) return {};
    meter.advance(jumps.size());
    const Square square = band.square_at(queue[head]);
    for (std::size_t way = 0; way < jumps.size(); ++way) {
      const std::size_t index = band.index_of(square + jumps[way]);
      if (ways[index] != 0 || (graph != nullptr && !graph->can_jump(square, way))) continue;
      ways[index] = static_cast<std::uint16_t>(way + 1);
      queue.push_back(static_cast<std::uint32_t>(index));
    }
  }
  std::vector<Square> squares{to};
  while (squares.back() != from) {
    const auto [dx, dy] = jumps[ways[band.index_of(squares.back())] - 1U];
    squares.push_back(squares.back() + Offset{-dx, -dy});
  }
  std::ranges::reverse(squares);
  return squares;
}

/// False is no proof that an edge or a wall is in the way.
bool is_clear(const MoveGraph& graph, const MixedRun& run, Budget& budget) {
  if (run.moves() == 0) return true;
  // The run keeps to one side of its line, by less than the difference of its jumps. On an axis
  // where they do not oppose each other, it stays between its ends.
  const auto [first, second] = run.jumps;
  const auto sway = [](std::int64_t one, std::int64_t other) {
    return one * other < 0 ? other - one : 0;
  };
  const Offset aside{sway(first.dx, second.dx), sway(first.dy, second.dy)};
  const Square end = run.square_at(run.moves());
  const Box used = hull(hull(run.start, end), hull(run.start + aside, end + aside));
  if (!is_inside(used, graph.box()) || graph.terrain().grid()) return false;

  const std::int64_t near = graph.piece().passed_squares().empty() ? 0 : 1;
  bool meets_wall = false;
  graph.terrain().wall_list().for_each_in(grown(used, near), [&](Square wall) {
    budget.spend();
    for_each_square(grown(box_of(wall), near),
                    [&](Square square) { meets_wall = meets_wall || run.lands_on(square); });
  });
  return !meets_wall;
}

}  // namespace

double plane_route_squares(const Piece& piece, Offset offset) {
  const auto b = static_cast<double>(piece.reach());
  const auto fractional = formula::fractional_route(piece.jumps(), offset);
  if (!fractional) return 0;
  std::array<double, 2> left{};
  for (std::size_t kind = 0; kind < 2; ++kind) {
    const double times = std::min(static_cast<double>(fractional->numerators[kind]) /
                                      static_cast<double>(fractional->denominator),
                                  static_cast<double>(proximity(piece) + 1));
    left[0] += times * static_cast<double>(fractional->jumps[kind].dx);
    left[1] += times * static_cast<double>(fractional->jumps[kind].dy);
  }
  return (std::max(std::abs(left[0]), std::abs(left[1])) + 10 * b + 1) * (16 * b + 3);
}

std::optional<Route> plane_route(const MoveGraph& graph, Square from, Square to, Budget& budget) {
  const auto fractional = formula::fractional_route(graph.jumps(), to - from);
  if (!fractional) return Route{};
  budget.require_memory(6 * plane_route_squares(graph.piece(), to - from), "the search");
  std::array<Int128, 2> times{};
  Int128 x = from.x;
  Int128 y = from.y;
  for (std::size_t kind = 0; kind < 2; ++kind) {
    times[kind] = std::max<Int128>(
        0, fractional->numerators[kind] / fractional->denominator - proximity(graph.piece()));
    x += times[kind] * fractional->jumps[kind].dx;
    y += times[kind] * fractional->jumps[kind].dy;
  }
  const Square joint{static_cast<std::int64_t>(x), static_cast<std::int64_t>(y)};
  const Band band(joint, to, graph.piece().reach());
  std::vector<Square> rest = search_band(graph.jumps(), nullptr, band, joint, to, budget);
  if (rest.empty()) return Route{};
  if (times[0] + times[1] + std::ssize(rest) > INT64_MAX) {
    throw LimitExceeded("the number of moves is past the limit of 64 bits");
  }

  MixedRun run{from,
               fractional->jumps,
               {static_cast<std::int64_t>(times[0]), static_cast<std::int64_t>(times[1])}};
  if (!graph.terrain().is_open_plane()) {
    if (!is_clear(graph, run, budget)) {
      run = {from, {run.jumps[1], run.jumps[0]}, {run.times[1], run.times[0]}};
      if (!is_clear(graph, run, budget)) return std::nullopt;
    }
    const std::size_t fewest = rest.size();
    rest = search_band(graph.jumps(), &graph, band, joint, to, budget);
    if (rest.size() != fewest) return std::nullopt;
  }
  return joined_route({route_of_run(run), listed_route(std::move(rest))});
}

}  // namespace knightpath::search
