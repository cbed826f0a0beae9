#pragma once

#include <knightpath/field.hpp>

#include "search/field_cells.hpp"
#include "support/access.hpp"

namespace knightpath {

inline const detail::FieldCells& cells_of(const Field& field) { return *Access::data(field); }

/// The bounds that `field` would give its result. Throws `InvalidInput` as that does.
Box view_of_field(const Board& board, std::span<const Square> sources, const View& view,
                  const Options& options);

}  // namespace knightpath
