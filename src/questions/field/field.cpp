#include "questions/field/field.hpp"

#include <fmt/format.h>

#include <algorithm>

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

Field field(const Board& board, std::span<const Square> sources, const View& view,
            const Options& options) {
  const Box box = view_of_field(board, sources, view, options);
  return ask(board, options, [&](Planner& planner) {
    return as_field(planner.graph(), sources, view.within,
                    planner.field(sources, box, view.within.value_or(search::Search::everywhere)));
  });
}

Field field(const Board& board, Square from, const View& view, const Options& options) {
  return field(board, std::span{&from, 1}, view, options);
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

detail::FieldData::FieldData(MoveGraph moves, std::span<const Square> from, Moves furthest,
                             FieldCells distances)
    : graph(std::move(moves)),
      sources(from.begin(), from.end()),
      within(furthest),
      cells(std::move(distances)) {
  std::ranges::sort(sources);
}

Bounds Field::bounds() const { return bounds_of(data_->box()); }

std::optional<std::int64_t> Field::at(Square square) const { return data_->at(square); }

Histogram Field::histogram(const Options& options) const {
  return within_budget(options, [this](Budget& budget) {
    Histogram result;
    if (!data_->costs) {
      search::count_by_distance(data_->cells, budget, appending_to(result));
      return result;
    }
    // Costs may lie too far apart for a counter each.
    for (std::size_t index = 0; index < data_->cells.size(); ++index) {
      budget.spend();
      if (const Moves cost = data_->at(index)) ++result[*cost];
    }
    return result;
  });
}

std::vector<std::pair<Square, std::int64_t>> Field::squares(const Options& options) const {
  return within_budget(options, [this](Budget& budget) {
    const auto for_each_reached = [&](auto visit) {
      for (std::size_t index = 0; index < data_->cells.size(); ++index) {
        budget.spend();
        if (const Moves distance = data_->at(index)) visit(index, *distance);
      }
    };
    std::size_t count = 0;
    for_each_reached([&count](std::size_t /*index*/, std::int64_t /*distance*/) { ++count; });
    std::vector<std::pair<Square, std::int64_t>> reached;
    budget.require_memory(static_cast<double>(count) * sizeof(reached[0]), "listing the squares");
    reached.reserve(count);
    for_each_reached([&](std::size_t index, std::int64_t distance) {
      reached.emplace_back(square_in(data_->cells.box, index), distance);
    });
    return reached;
  });
}

}  // namespace knightpath
