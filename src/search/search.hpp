#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>

#include "board/box.hpp"
#include "support/budget.hpp"

namespace knightpath::search {

/// A breadth-first search from some open squares. It runs only as far as it is asked to, and can
/// resume, even after its budget has thrown.
class Search {
 public:
  static constexpr std::int64_t everywhere = std::numeric_limits<std::int64_t>::max();

  Search() = default;
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  virtual ~Search() = default;

  /// Runs until the target's distance is known. So then is that of every nearer square.
  virtual Moves reach(Square target, Budget& budget) = 0;

  /// Runs until every square at most `moves` away is known. Returns false if there are no more.
  virtual bool spread(std::int64_t moves, Budget& budget) = 0;

  /// The distance, if the search has come that far.
  [[nodiscard]] virtual Moves at(Square square) const = 0;

  /// Writes `at`, or -1, for a part of the searched window, in the order of `index_in`.
  virtual void copy(const Box& part, std::int32_t* out, Budget& budget) const = 0;

  [[nodiscard]] virtual double bytes() const = 0;

  /// `at`, as a function that must not outlive the search.
  [[nodiscard]] auto distances() const {
    return [this](Square square) { return at(square); };
  }
};

/// Writes -1, for "no distance", to every cell.
inline void fill_with_none(std::span<std::int32_t> cells, Budget& budget) {
  while (!cells.empty()) {
    const auto part = cells.first(std::min<std::size_t>(cells.size(), 1U << 16U));
    budget.spend(part.size());
    std::ranges::fill(part, -1);
    cells = cells.subspan(part.size());
  }
}

}  // namespace knightpath::search
