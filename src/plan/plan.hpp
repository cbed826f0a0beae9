#pragma once

#include <knightpath/options.hpp>
#include <memory>

#include "board/terrain.hpp"

namespace knightpath::search {
class Search;
}

// The one rule for choosing a method. Every question asks it, and none has a rule of its own.
namespace knightpath::query {

enum class Strategy : std::uint8_t {
  formula,   ///< Arithmetic, on an open board.
  strip,     ///< A certified search of a shortened narrow strip.
  flood,     ///< The bit-parallel search.
  textbook,  ///< The plain search: when asked for, and for jumps too long for the flood.
  guided,    ///< Steering round a few walls on a large board, with a search as the fallback.
};

/// For a question about two squares.
Strategy choose_strategy(const Terrain& terrain, const Options& options);

/// For `answers` distances from one square, which one search of `window` would all give.
Strategy choose_strategy(const Terrain& terrain, const Box& window, double answers,
                         const Options& options);

/// `flood` or `textbook`: the search that suits the piece and `Options::method`.
Strategy choose_search(const Options& options);

double search_bytes(const Terrain& terrain, const Box& window, const Options& options);

/// Holds on to the last search, so that a run of questions from one square pays for it once.
/// All calls must have the same options.
class SearchCache {
 public:
  /// The search of `choose_search`, from an open square, over a window from "windows.hpp".
  std::shared_ptr<search::Search> search_from(const Board& board, const Box& window, Square source,
                                              const Options& options);

 private:
  std::shared_ptr<const Terrain> terrain_;
  Box window_;
  Square source_;
  std::shared_ptr<search::Search> search_;
};

}  // namespace knightpath::query
