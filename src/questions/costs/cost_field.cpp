#include <algorithm>
#include <memory>
#include <utility>

#include "plan/planner.hpp"
#include "questions/costs/cost_search.hpp"
#include "questions/field/field.hpp"

namespace knightpath {
namespace {

/// Each move costs at least as much as the cheapest square, which bounds the moves.
View view_in_moves(const View& view, const detail::CostData& costs) {
  if (!view.within || *view.within < 0) return view;
  return {view.window, costs.least > 0 ? Moves{*view.within / costs.least} : std::nullopt};
}

template <class Total>
void fill_by_cost(detail::FieldData& field, Total* totals, const detail::CostData& costs,
                  Budget& budget) {
  const Box view = field.box();
  std::fill_n(totals, field.cells.size(), -1);
  for (const Square source : field.sources) {
    if (view.contains(source) && !field.graph.terrain().is_wall(source)) {
      totals[index_in(view, source)] = 0;
    }
  }
  const auto keep = [&costs, view, totals, jumps = field.last_jumps.data(),
                     is_whole = view == costs.box, within = field.within.value_or(INT64_MAX)](
                        std::uint32_t square, std::int64_t cost, std::uint8_t jump) {
    if (cost > within) return false;
    if (is_whole || view.contains(costs.square_at(square))) {
      const std::size_t index = is_whole ? square : index_in(view, costs.square_at(square));
      totals[index] = static_cast<Total>(cost);
      jumps[index] = jump;
    }
    return true;
  };
  for (CostSearch search(costs, field.graph, field.sources, budget); search.next_layer();) {
    search.leave_layer(keep);
  }
}

void fill_by_cost(detail::FieldData& field, const detail::CostData& costs, Budget& budget) {
  // No best route lands on a square twice.
  const bool is_wide = std::min(costs.greatest * std::ssize(costs.cells),
                                field.within.value_or(INT64_MAX)) > INT32_MAX;
  const HeldMemory held(budget, (is_wide ? 9 : 5) * area(field.box()), "the field");
  field.last_jumps.resize(field.cells.size());
  if (is_wide) {
    field.wide_cells.resize(field.cells.size());
    fill_by_cost(field, field.wide_cells.data(), costs, budget);
  } else {
    field.cells.allocate();
    fill_by_cost(field, field.cells.cells.get(), costs, budget);
  }
}

}  // namespace

Field field(const Costs& costs, std::span<const Square> sources, const View& view,
            const Options& options) {
  const Box box =
      view_of_field(costs.board(), sources, view_in_moves(view, data_of(costs)), options);
  return ask(costs.board(), options, [&](Planner& planner) {
    detail::FieldData data(planner.graph(), sources, view.within, {box});
    data.costs = costs;
    fill_by_cost(data, data_of(costs), planner.budget());
    return as_field(std::move(data));
  });
}

Field field(const Costs& costs, Square from, const View& view, const Options& options) {
  return field(costs, std::span<const Square>(&from, 1), view, options);
}

}  // namespace knightpath
