#include <knightpath/detail/knight_formula.hpp>
#include <knightpath/distance.hpp>

#include "formula/open_metric.hpp"
#include "plan/ends.hpp"
#include "plan/plan.hpp"
#include "plan/sparse_walls.hpp"
#include "plan/windows.hpp"
#include "search/flood/flood.hpp"
#include "search/strip.hpp"
#include "search/textbook.hpp"

namespace knightpath {
namespace {

using query::Strategy;

Moves searched_distance(const Board& board, Square from, Square to, Strategy strategy,
                        const Options& options) {
  const Terrain& terrain = terrain_of(board);
  const query::Frame frame = query::frame_search(terrain, from, to, options.piece);
  const bool floods = query::choose_search(options) == Strategy::flood;
  if (strategy == Strategy::guided) {
    const double bytes = floods ? search::flood_distance_bytes(terrain, frame.window)
                                : search::TextbookSearch::bytes_for(frame.window);
    if (const auto route = query::guided_route(board, from, to, frame.window, bytes, options)) {
      return *route ? Moves{route->moves()} : std::nullopt;
    }
  }
  if (!floods) {
    return search::TextbookSearch(board, frame.window, frame.from, options).reach(frame.to);
  }
  const bool odd = is_odd(formula::LeaperPlane(options.piece).distance(to - from).value());
  return search::flood_distance(terrain, frame.window, from, to, odd ? 1 : 0, options);
}

}  // namespace

std::optional<std::int64_t> distance(const Board& board, Square from, Square to,
                                     const Options& options) {
  const Terrain& terrain = terrain_of(board);
  if (!query::admit_ends(terrain, from, to, options)) return std::nullopt;
  const Strategy strategy = query::choose_strategy(terrain, options);
  if (strategy == Strategy::formula) {
    // The knight's formula needs none of the constants that a metric prepares.
    if (options.piece == knight) return detail::knight_in_box(terrain.box(), from, to);
    return formula::OpenMetric(terrain.box(), options.piece)(from, to);
  }
  if (strategy == Strategy::strip) return search::strip_distances(terrain.box(), from, options)(to);
  return searched_distance(board, from, to, strategy, options);
}

}  // namespace knightpath
