#pragma once

#include <knightpath/field.hpp>
#include <memory>

#include "board/box.hpp"
#include "support/access.hpp"

namespace knightpath {

/// What a `Field` holds. Distances are kept less `base`, so that 32 bits do even far from the
/// source.
struct detail::FieldCells {
  Box box;
  std::int64_t base = 0;
  /// In the order of `index_in`; -1 where there is no distance. A vector would zero them first.
  std::unique_ptr<std::int32_t[]> cells;  // NOLINT(modernize-avoid-c-arrays)

  [[nodiscard]] std::size_t size() const {
    return static_cast<std::size_t>(box.width() * box.height());
  }
  [[nodiscard]] Moves at(std::size_t index) const {
    return cells[index] < 0 ? std::nullopt : Moves{base + cells[index]};
  }
};

inline const detail::FieldCells& cells_of(const Field& field) { return *Access::data(field); }

namespace query {

/// `field`, for a square and a box that are known to be on the board.
Field field_over(const Board& board, Square from, const Box& box,
                 std::optional<std::int64_t> within, const Options& options);

}  // namespace query
}  // namespace knightpath
