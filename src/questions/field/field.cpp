#include "questions/field/field.hpp"

#include <fmt/format.h>

#include "plan/planner.hpp"
#include "search/histogram.hpp"
#include "support/fault.hpp"

namespace knightpath {
namespace {

using Histogram = std::map<std::int64_t, std::int64_t>;

HistogramVisitor appending_to(Histogram& histogram) {
  return [&histogram](std::int64_t moves, std::int64_t squares) {
    histogram.emplace_hint(histogram.end(), moves, squares);
  };
}

}  // namespace

Box view_of_field(const Board& board, std::span<const Square> sources, const View& view,
                  const Options& options) {
  const Terrain& terrain = terrain_of(board);
  if (sources.empty()) throw InvalidInput("a field needs at least one source");
  terrain.require_on_board(sources);
  Box box = overlap(terrain.box(), detail::checked_box(view.window));
  if (box.empty()) {
    throw InvalidInput(
        fmt::format("the window misses the board, which has {}", describe(terrain.box())));
  }
  if (!view.within) {
    if (is_finite(box)) return box;
    throw_invalid({"a field on an unbounded board needs a view", Remedy::bound_the_view});
  }
  if (*view.within < 0) throw InvalidInput("within must be 0 or more");
  box = overlap(overlap(box, legal_squares),
                grown(hull(sources), Int128{*view.within} * Piece(options).reach()));
  if (box.empty()) throw InvalidInput("no square of the window is within that many moves");
  return box;
}

Field detail::field_from(const Board& board, std::span<const Square> sources, const View& view,
                         const Options& options) {
  const Box box = view_of_field(board, sources, view, options);
  return ask(board, options, [&](Planner& planner) {
    return Access::wrap<Field>(std::make_shared<FieldData>(
        FieldData{planner.graph(),
                  {sources.begin(), sources.end()},
                  view.within,
                  planner.field(sources, box, view.within.value_or(search::Search::everywhere))}));
  });
}

Field field(const Board& board, Square from, const View& view, const Options& options) {
  return detail::field_from(board, {&from, 1}, view, options);
}

void stream_histogram(const Board& board, std::span<const Square> sources, const View& view,
                      const HistogramVisitor& take_row, const Options& options) {
  const Box box = view_of_field(board, sources, view, options);
  ask(board, options, [&](Planner& planner) {
    planner.histogram(sources, box, view.within.value_or(search::Search::everywhere), take_row);
  });
}

Histogram histogram(const Board& board, std::span<const Square> sources, const View& view,
                    const Options& options) {
  Histogram result;
  stream_histogram(board, sources, view, appending_to(result), options);
  return result;
}

Bounds Field::bounds() const { return bounds_of(data_->cells.box); }

std::optional<std::int64_t> Field::at(Square square) const {
  const Box& box = data_->cells.box;
  return box.contains(square) ? data_->cells.at(index_in(box, square)) : std::nullopt;
}

Histogram Field::histogram(const Options& options) const {
  return within_budget(options, [this](Budget& budget) {
    Histogram result;
    search::count_by_distance(data_->cells, budget, appending_to(result));
    return result;
  });
}

}  // namespace knightpath
