#pragma once

#include <knightpath/field.hpp>
#include <memory>

#include "board/box.hpp"

namespace knightpath::detail {

/// What a `Field` holds. Distances are kept less `base`, so that 32 bits do even far from the
/// source.
struct FieldCells {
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

}  // namespace knightpath::detail
