#include "plan/planner.hpp"

#include "plan/windows.hpp"
#include "search/flood/flood.hpp"
#include "search/textbook.hpp"

namespace knightpath {

Planner::Strategy Planner::strategy() const {
  const Terrain& terrain = graph_.terrain();
  const std::optional<Leaper> leaper = graph_.leaper();
  if (!leaper) return is_searched_whole(terrain) ? Strategy::search : Strategy::other_piece;
  if (method_ == Method::bfs || terrain.grid()) return Strategy::search;
  if (terrain.has_walls()) return Strategy::few_walls;
  const Box& box = terrain.box();
  if (formula::OpenMetric::covers(box, *leaper)) return Strategy::formula;
  const bool is_long = std::max(box.width(), box.height()) >= 3 * std::int64_t{leaper->b()};
  return is_long ? Strategy::strip : Strategy::search;
}

Planner::Strategy Planner::strategy(const Box& window, double answers) const {
  const Strategy one_by_one = strategy();
  // A search wins while it covers no more squares than this for each answer.
  double break_even = 0;
  if (one_by_one == Strategy::few_walls) break_even = 1 << 16;
  if (one_by_one == Strategy::other_piece && has_exact_windows(graph_)) break_even = 1 << 16;
  if (one_by_one == Strategy::strip && window == graph_.box()) break_even = 16;
  if (one_by_one == Strategy::formula) {
    const auto cost = static_cast<double>(
        formula::OpenMetric::lookup_cost(graph_.box(), graph_.leaper().value()));
    break_even = graph_.leaper() == knight ? 0.75 : 4 * cost;
  }
  const bool search_wins =
      area(window) <= break_even * answers &&
      budget_.fits(search_bytes(window) + std::min(answers, area(window)) * sizeof(std::int32_t));
  return search_wins ? Strategy::search : one_by_one;
}

std::optional<formula::OpenMetric> Planner::formula() const {
  if (strategy() != Strategy::formula) return std::nullopt;
  return formula::OpenMetric(graph_.box(), graph_.leaper().value());
}

bool Planner::floods() const {
  return method_ != Method::bfs && graph_.piece().reach() <= search::longest_flood_jump;
}

bool Planner::floods(const Box& window) const {
  // The tiles of a thin window are mostly empty, so the textbook search may fit where they do not.
  return floods() &&
         (budget_.fits(search::Flood::bytes_for(graph_, window)) ||
          !budget_.fits(search::TextbookSearch::bytes_for(window)) || area(window) > INT32_MAX);
}

double Planner::search_bytes(const Box& window) const {
  return floods(window) ? search::Flood::bytes_for(graph_, window)
                        : search::TextbookSearch::bytes_for(window);
}

std::shared_ptr<search::Search> Planner::new_search(const MoveGraph& graph, const Box& window,
                                                    std::span<const Square> sources) const {
  if (floods(window)) return std::make_shared<search::Flood>(graph, window, sources, budget_);
  return std::make_shared<search::TextbookSearch>(graph, window, sources, budget_);
}

std::shared_ptr<search::Search> Planner::search_from(const Box& window, Square source,
                                                     bool is_backward) {
  is_backward = is_backward && !graph_.is_reversible();
  if (recent_.search && recent_.window == window && recent_.source == source &&
      recent_.is_backward == is_backward) {
    budget_.require_memory(recent_.search->bytes(), "the search");
    return recent_.search;
  }
  recent_.search.reset();
  recent_.search = new_search(is_backward ? graph_.reversed() : graph_, window, {&source, 1});
  recent_.window = window;
  recent_.source = source;
  recent_.is_backward = is_backward;
  return recent_.search;
}

}  // namespace knightpath
