#include <algorithm>
#include <cmath>
#include <knightpath/detail/knight_formula.hpp>
#include <limits>

#include "plan/planner.hpp"
#include "plan/windows.hpp"
#include "search/flood/flood.hpp"
#include "search/histogram.hpp"
#include "search/open_board.hpp"
#include "search/small_field.hpp"
#include "search/sparse/table_search.hpp"
#include "support/parallel.hpp"

namespace knightpath {
namespace {

using detail::FieldCells;

std::vector<Square> open_sources(const Terrain& terrain, std::span<const Square> sources) {
  std::vector<Square> open(sources.begin(), sources.end());
  std::erase_if(open, [&terrain](Square source) { return terrain.is_wall(source); });
  return open;
}

/// `distance` takes a square and a budget, and costs `cost` units beside what it spends itself.
template <class Distance>
void fill_square_by_square(FieldCells& field, std::int64_t within, std::uint64_t cost,
                           Budget& budget, const Distance& distance) {
  // The first distance sets the base, leaving 2^30 either side of it for the others.
  constexpr std::int64_t leeway = 1 << 30;
  Moves first;
  for (std::size_t index = 0; index < field.size() && !first && within > leeway; ++index) {
    budget.spend(cost);
    first = distance(square_in(field.box, index), budget);
  }
  field.base = first > leeway ? first.value() - leeway : 0;

  const auto chunk = static_cast<std::size_t>(std::max<std::uint64_t>(1, (1U << 16U) / cost));
  parallel_for((field.size() + chunk - 1) / chunk, budget,
               [&](std::size_t number, Budget& for_task) {
                 const std::size_t end = std::min(field.size(), (number + 1) * chunk);
                 for_task.spend(cost * (end - number * chunk));
                 Square square = square_in(field.box, number * chunk);
                 for (std::size_t index = number * chunk; index < end; ++index) {
                   const Moves moves = distance(square, for_task);
                   const bool shown = moves && *moves <= within;
                   const std::int64_t cell = shown ? *moves - field.base : -1;
                   if ((shown && cell < 0) || cell > std::numeric_limits<std::int32_t>::max()) {
                     throw LimitExceeded("the distances in one field may differ by at most 2^30");
                   }
                   field.cells[index] = static_cast<std::int32_t>(cell);
                   square = square.x < field.box.max_x ? square + Offset{1, 0}
                                                       : Square{field.box.min_x, square.y + 1};
                 }
               });
}

void fill_open_board(FieldCells& field, const MoveGraph& graph, std::span<const Square> sources,
                     std::int64_t within, Budget& budget) {
  if (graph.leaper() == knight && sources.size() == 1) {
    fill_square_by_square(field, within, 1, budget,
                          [box = graph.box(), from = sources.front()](Square square, Budget&) {
                            return detail::knight_in_box(box, from, square);
                          });
    return;
  }
  const search::OpenBoard open(graph.box(), graph.piece(), budget);
  std::vector<DistanceMap> maps;
  for (const Square source : sources) maps.push_back(open.map_from(source));
  fill_square_by_square(field, within, open.lookup_cost() * maps.size(), budget,
                        [&maps](Square square, Budget&) {
                          Moves least;
                          for (const DistanceMap& map : maps) keep_least(least, map(square));
                          return least;
                        });
}

}  // namespace

Window Planner::field_window(std::span<const Square> sources, const Box& box,
                             std::int64_t within) const {
  const Window window = window_for(hull(box, hull(sources)));
  const Box reach = reach_window(graph_, hull(sources), within);
  return {overlap(window.box, reach), window.is_exact || is_inside(reach, window.box)};
}

/// The order of the jumps does not matter, and a jump cancels its opposite. So the squares within w
/// moves are no more than the points of a ball with an axis for each jump or pair.
bool Planner::reaches_few_squares(std::size_t sources, const Box& window,
                                  std::int64_t within) const {
  const bool in_pairs = graph_.piece().has_opposites();
  const double across = static_cast<double>(within) * (in_pairs ? 2 : 1);
  auto squares = static_cast<double>(sources);
  for (std::size_t axis = 1;
       axis <= graph_.jumps().size() / (in_pairs ? 2 : 1) && squares < area(window); ++axis) {
    squares *= across / static_cast<double>(axis) + 1;
  }
  // A square in a table costs as much as some 64 in an array.
  constexpr double table_bytes = 256;
  return method_ != Method::bfs && 64 * squares < area(window) &&
         budget_.fits(table_bytes * squares + 4096);
}

FieldCells Planner::field(std::span<const Square> given_sources, const Box& box,
                          std::int64_t within) {
  recent_.search.reset();
  const std::vector<Square> sources = open_sources(graph_.terrain(), given_sources);
  const Window window = sources.empty() ? Window{box, true} : field_window(sources, box, within);
  const double answers = area(box) * static_cast<double>(sources.size());
  const bool searches = search_pays(window, answers);
  const bool is_arithmetic = kind_ == BoardKind::formula && !searches;
  const HeldMemory held(budget_, area(box) * sizeof(std::int32_t), "the field");
  FieldCells field{box};
  field.allocate();
  if (sources.empty()) {
    search::fill_with_none({field.cells.get(), field.size()}, budget_);
  } else if (method_ != Method::bfs && window.is_exact &&
             search::suits_small_field(graph_.piece(), hull(window.box, box))) {
    search::fill_small_field(field, graph_, sources, hull(window.box, box), within);
  } else if (reaches_few_squares(sources.size(), is_arithmetic ? box : window.box, within)) {
    search::TableSearch search(graph_, sources, budget_);
    search.spread(within, budget_);
    search.copy(box, field.cells.get(), budget_);
  } else if (searches) {
    fill_by_search(field, sources, window.box, within);
  } else if (kind_ == BoardKind::formula || kind_ == BoardKind::strip) {
    fill_open_board(field, graph_, sources, within, budget_);
  } else if (kind_ == BoardKind::other_piece && budget_.fits(search_bytes(window.box))) {
    fill_by_search(field, sources, window.box, within);
    if (!window.is_exact) make_exact(field, sources, window.box, within);
  } else {
    // Each square is a question of its own, which for a large view would take too long.
    const double most_questions = kind_ == BoardKind::few_walls ? 1 << 18 : 1 << 12;
    if (answers > most_questions) budget_.require_memory(search_bytes(window.box), "the field");
    fill_by_questions(field, sources, within);
  }
  return field;
}

void Planner::fill_by_search(FieldCells& field, std::span<const Square> sources, const Box& window,
                             std::int64_t within) {
  const auto search = new_search(graph_, hull(window, field.box), sources);
  search->spread(within, budget_);
  search->copy(field.box, field.cells.get(), budget_);
}

void Planner::fill_by_questions(FieldCells& field, std::span<const Square> sources,
                                std::int64_t within) {
  constexpr std::uint64_t cost = 256;
  fill_square_by_square(field, within, cost, budget_, [&](Square square, Budget& for_task) {
    Planner planner = with(for_task);
    Moves least;
    for (const Square source : sources) keep_least(least, planner.distance(source, square));
    return least;
  });
}

/// For a field that was searched in a window that may not be exact. A route that leaves a window
/// must cross its margin twice, so a second search, with a margin to suit the greatest distance of
/// the first, is exact up to that distance. Any square left over is a question of its own.
void Planner::make_exact(FieldCells& field, std::span<const Square> sources, const Box& first,
                         std::int64_t within) {
  const Box core = hull(field.box, hull(sources));
  const Box exact =
      overlap(proved_window(graph_, core, budget_), reach_window(graph_, hull(sources), within));
  const std::span cells(field.cells.get(), field.size());
  const std::int32_t sure = std::ranges::max(cells);
  Box second = overlap(exact, grown(core, (Int128{sure} / 2 + 1) * graph_.piece().reach()));
  // One search of this many squares is quicker than a question for each one that has no route.
  const double worth_searching = 0x1p12 * static_cast<double>(std::ranges::count(cells, -1));
  if (area(exact) <= worth_searching && budget_.fits(search_bytes(exact))) second = exact;
  if (!is_inside(second, first)) fill_by_search(field, sources, second, within);
  if (second == exact || sure == within) return;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    if (cells[index] >= 0 && cells[index] <= sure) continue;
    Moves least;
    for (const Square source : sources) {
      keep_least(least, distance(source, square_in(field.box, index)));
    }
    cells[index] = least && *least <= std::min<std::int64_t>(within, INT32_MAX)
                       ? static_cast<std::int32_t>(*least)
                       : -1;
  }
}

void Planner::histogram(std::span<const Square> given_sources, const Box& box, std::int64_t within,
                        const HistogramVisitor& take_row) {
  const std::vector<Square> sources = open_sources(graph_.terrain(), given_sources);
  if (sources.empty()) return;
  const auto [window, is_exact] = field_window(sources, box, within);
  if (reaches_few_squares(sources.size(), kind_ == BoardKind::formula ? box : window, within)) {
    search::TableSearch search(graph_, sources, budget_);
    do {
      const auto count = std::ranges::count_if(
          search.rim(), [&box](Square square) { return box.contains(square); });
      if (count != 0) take_row(search.radius(), count);
    } while (search.radius() < within && search.spread(search.radius() + 1, budget_));
    return;
  }
  const bool is_open = kind_ == BoardKind::formula || kind_ == BoardKind::strip;
  // The flood works on whole tiles, so on a thin strip it does as much as if that were 32 wide.
  const double flooded = Tiling(window).plane_bytes() * 16;
  if (floods() && (is_exact || usual_window_is_exact(graph_)) &&
      flooded <= (is_open ? 8 : 1 << 16) * area(box) &&
      budget_.fits(search::flood_histogram_bytes(graph_, window, sources.size()))) {
    search::flood_histogram(graph_, window, sources, box, within, budget_, take_row);
    return;
  }
  // A formula can give the field a part at a time, as long as all the parts take under a minute or
  // so.
  const double part_squares = std::min(0x1p20, budget_.free_bytes() / 8);
  constexpr double most_parts = 1 << 20;
  const double most_squares = graph_.leaper() == knight ? 0x1p33 : 0x1p30;
  if (kind_ != BoardKind::formula ||
      area(box) * static_cast<double>(sources.size()) > most_squares ||
      area(box) > most_parts * std::floor(part_squares)) {
    const FieldCells whole = field(sources, box, within);
    search::count_by_distance(whole, budget_, take_row);
    return;
  }
  const std::int64_t width = std::min(box.width(), static_cast<std::int64_t>(part_squares));
  const std::int64_t height = static_cast<std::int64_t>(part_squares) / width;
  const Box parts{0, (box.width() - 1) / width, 0, (box.height() - 1) / height};
  FieldCells part;
  const auto part_at = [&](std::size_t number) {
    const Square place = square_in(parts, number);
    const Square corner{box.min_x + place.x * width, box.min_y + place.y * height};
    part.cells.reset();
    part =
        field(sources, overlap(box, hull(corner, corner + Offset{width - 1, height - 1})), within);
    return search::FieldPart{{part.cells.get(), part.size()}, part.base};
  };
  search::count_by_distance(static_cast<std::size_t>(area(parts)), part_at, budget_, take_row);
}

}  // namespace knightpath
