#pragma once

#include <cstdint>
#include <limits>

#include "board/box.hpp"

namespace knightpath::search {

/// A breadth-first search from one square that runs only as far as it is asked to, and can resume.
class Search {
 public:
  static constexpr std::int64_t everywhere = std::numeric_limits<std::int64_t>::max();

  Search() = default;
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  virtual ~Search() = default;

  /// Runs until the target's distance is known. So then is that of every nearer square.
  virtual Moves reach(Square target) = 0;

  /// Runs until every square at most `moves` away is known.
  virtual void spread(std::int64_t moves) = 0;

  /// The distance, if the search has come that far.
  [[nodiscard]] virtual Moves at(Square square) const = 0;

  /// Writes `at`, or -1, for a part of the searched window, in the order of `index_in`.
  virtual void copy(const Box& part, std::int32_t* out) const = 0;
};

}  // namespace knightpath::search
