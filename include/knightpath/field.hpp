#pragma once

#include <cstdint>
#include <knightpath/board.hpp>
#include <knightpath/options.hpp>
#include <map>
#include <memory>
#include <optional>
#include <utility>

namespace knightpath {

namespace detail {
struct FieldCells;
}  // namespace detail

/// The part of a field to keep. It crops the view and never changes a distance.
struct View {
  Bounds window = {};
  /// Keeps only the squares at most this many moves away.
  std::optional<std::int64_t> within = std::nullopt;
};

/// The distance from one square to each square of a rectangle.
class Field {
 public:
  /// The rectangle in view; all four sides are present.
  [[nodiscard]] Bounds bounds() const;

  /// The fewest moves, or nothing if there is no route or the square is out of view. O(1).
  [[nodiscard]] std::optional<std::int64_t> at(Square square) const;

  /// For each distance that occurs, the number of squares at it.
  [[nodiscard]] std::map<std::int64_t, std::int64_t> histogram() const;

 private:
  friend struct detail::Access;
  explicit Field(std::shared_ptr<const detail::FieldCells> data) : data_(std::move(data)) {}

  std::shared_ptr<const detail::FieldCells> data_;
};

/// The distances from `from`, in time linear in the area and four bytes a square.
/// Throws as `distance` does, and `InvalidInput` if the view is unbounded or misses the board.
[[nodiscard]] Field field(const Board& board, Square from, const View& view = {},
                          const Options& options = {});

}  // namespace knightpath
