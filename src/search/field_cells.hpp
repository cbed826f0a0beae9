#pragma once

#include <knightpath/field.hpp>
#include <memory>

#include "board/box.hpp"
#include "support/pages.hpp"

namespace knightpath::detail {

/// What a `Field` holds. Distances are kept less `base`, so that 32 bits do even far from the
/// source.
struct FieldCells {
  struct Free {
    std::size_t bytes;

    void operator()(std::int32_t* values) const {
      return_pages(values, bytes);
      delete[] values;
    }
  };

  Box box;
  std::int64_t base = 0;
  /// In the order of `index_in`; -1 where there is no distance. A vector would zero them first.
  // NOLINTNEXTLINE(modernize-avoid-c-arrays)
  std::unique_ptr<std::int32_t[], Free> cells{nullptr, Free{0}};

  /// Makes the cells, with no values yet.
  void allocate() { cells = {new std::int32_t[size()], Free{size() * sizeof(std::int32_t)}}; }

  [[nodiscard]] std::size_t size() const {
    return static_cast<std::size_t>(box.width() * box.height());
  }
  [[nodiscard]] Moves at(std::size_t index) const {
    return cells[index] < 0 ? std::nullopt : Moves{base + cells[index]};
  }
};

}  // namespace knightpath::detail
