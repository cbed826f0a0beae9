#include "plan/plan.hpp"

#include "formula/open_metric.hpp"
#include "search/flood/flood.hpp"
#include "search/flood/kernels.hpp"
#include "search/textbook.hpp"

namespace knightpath::query {

Strategy choose_search(const Options& options) {
  const bool can_flood = options.piece.b() <= search::longest_flood_jump;
  return can_flood && options.method != Method::bfs ? Strategy::flood : Strategy::textbook;
}

Strategy choose_strategy(const Terrain& terrain, const Options& options) {
  const Box& box = terrain.box();
  if (options.method == Method::bfs || terrain.grid()) return choose_search(options);
  if (terrain.has_walls()) return Strategy::guided;
  if (formula::OpenMetric::covers(box, options.piece)) return Strategy::formula;
  const bool is_long = std::max(box.width(), box.height()) >= 3 * std::int64_t{options.piece.b()};
  return is_long ? Strategy::strip : choose_search(options);
}

Strategy choose_strategy(const Terrain& terrain, const Box& window, double answers,
                         const Options& options) {
  const Strategy one_by_one = choose_strategy(terrain, options);
  // A search wins while it covers no more squares than this for each answer.
  double break_even = 0;
  if (one_by_one == Strategy::guided) break_even = 1 << 16;
  if (one_by_one == Strategy::formula && options.piece != knight) {
    break_even = formula::OpenMetric::searches_corners(terrain.box(), options.piece) ? 1 << 16 : 16;
  }
  const double bytes = search_bytes(terrain, window, options) + answers * sizeof(std::int32_t);
  const bool search_wins = area(window) <= break_even * answers && fits_memory(bytes, options);
  return search_wins ? choose_search(options) : one_by_one;
}

double search_bytes(const Terrain& terrain, const Box& window, const Options& options) {
  return choose_search(options) == Strategy::flood ? search::Flood::bytes_for(terrain, window)
                                                   : search::TextbookSearch::bytes_for(window);
}

std::shared_ptr<search::Search> SearchCache::search_from(const Board& board, const Box& window,
                                                         Square source, const Options& options) {
  if (search_ && terrain_ == Access::data(board) && window_ == window && source_ == source) {
    return search_;
  }
  search_.reset();
  if (choose_search(options) == Strategy::flood) {
    search_ = std::make_shared<search::Flood>(terrain_of(board), window, source, options);
  } else {
    search_ = std::make_shared<search::TextbookSearch>(board, window, source, options);
  }
  terrain_ = Access::data(board);
  window_ = window;
  source_ = source;
  return search_;
}

}  // namespace knightpath::query
