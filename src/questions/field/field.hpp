#pragma once

#include <cstddef>
#include <cstdint>
#include <knightpath/costs.hpp>
#include <knightpath/field.hpp>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "board/move_graph.hpp"
#include "search/field_cells.hpp"
#include "support/access.hpp"
#include "support/memo.hpp"

namespace knightpath {

/// What a `Field` holds: the distances, and the question that they answer.
struct detail::FieldData {
  FieldData(MoveGraph moves, std::span<const Square> from, Moves furthest, FieldCells distances);

  [[nodiscard]] const Box& box() const { return view; }
  /// By `index_in` the box of the cells.
  [[nodiscard]] Moves at(std::size_t index) const {
    if (wide_cells.empty()) return cells.at(index);
    return wide_cells[index] < 0 ? std::nullopt : Moves{wide_cells[index]};
  }
  [[nodiscard]] Moves at(Square square) const {
    return cells.box.contains(square) ? at(index_in(cells.box, square)) : std::nullopt;
  }

  MoveGraph graph;
  /// Sorted.
  std::vector<Square> sources;
  Moves within;
  /// With costs, they may leave out parts of the view in which no square has a distance.
  FieldCells cells;
  /// Empty, unless costs may need 64 bits; `cells` then has just the box.
  std::vector<std::int64_t> wide_cells;
  Box view = cells.box;

  std::optional<Costs> costs;
  /// With costs, the last jump of a best route to each square, once a route is asked for.
  Memo last_jumps;
  /// Cells for the whole view, once an array is asked for.
  Memo cells_of_view;
};

inline const detail::FieldData& data_of(const Field& field) { return *Access::data(field); }

/// Takes the data, or the arguments that make it in place.
template <class... Parts>
Field as_field(Parts&&... parts) {
  return Access::wrap<Field>(std::make_shared<detail::FieldData>(std::forward<Parts>(parts)...));
}

/// The bounds that `field` would give its result. Throws `InvalidInput` as that does.
Box view_of_field(const Board& board, std::span<const Square> sources, const View& view,
                  const Options& options);

}  // namespace knightpath
