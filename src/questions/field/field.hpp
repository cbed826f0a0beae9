#pragma once

#include <knightpath/field.hpp>
#include <optional>
#include <vector>

#include "board/move_graph.hpp"
#include "search/field_cells.hpp"
#include "support/access.hpp"

namespace knightpath {

/// What a `Field` holds: the distances, and the question that they answer.
struct detail::FieldData {
  MoveGraph graph;
  std::vector<Square> sources;
  std::optional<std::int64_t> within;
  FieldCells cells;
};

inline const detail::FieldCells& cells_of(const Field& field) { return Access::data(field)->cells; }

/// The bounds that `field` would give its result. Throws `InvalidInput` as that does.
Box view_of_field(const Board& board, std::span<const Square> sources, const View& view,
                  const Options& options);

}  // namespace knightpath
