#pragma once

#include <cstdint>
#include <initializer_list>
#include <knightpath/geometry.hpp>
#include <memory>
#include <span>

namespace knightpath {

namespace detail {
struct Access;
class Terrain;
}  // namespace detail

/// A rectangle less its blocked squares. Immutable, cheap to copy and safe to share among threads.
class Board {
 public:
  /// An open board. Throws `InvalidInput` for empty bounds or a side beyond `max_coordinate`.
  explicit Board(const Bounds& bounds);

  static Board infinite() { return Board{Bounds::infinite()}; }
  static Board quadrant(int origin = 1) { return Board{Bounds::quadrant(origin)}; }
  static Board sized(std::int64_t width, std::int64_t height, int origin = 1) {
    return Board{Bounds::sized(width, height, origin)};
  }

  /// A map from a byte for each square, row by row from the first, which is not 0 for a wall.
  /// Throws `InvalidInput` as `sized` does, or unless there are `width` times `height` bytes.
  static Board from_mask(std::int64_t width, std::int64_t height,
                         std::span<const std::uint8_t> blocked, int origin = 0);

  /// A copy with these squares blocked too. It copies the walls, so pass them all at once.
  /// Throws `InvalidInput` for a square off the board.
  [[nodiscard]] Board with_blocked(std::span<const Square> squares) const;
  [[nodiscard]] Board with_blocked(std::initializer_list<Square> squares) const {
    return with_blocked(std::span{squares.begin(), squares.size()});
  }

  /// A copy with no wall on these squares. It costs and throws as `with_blocked` does.
  [[nodiscard]] Board with_open(std::span<const Square> squares) const;
  [[nodiscard]] Board with_open(std::initializer_list<Square> squares) const {
    return with_open(std::span{squares.begin(), squares.size()});
  }

  [[nodiscard]] Bounds bounds() const;
  [[nodiscard]] bool has_walls() const;

  /// Whether a wall stands there. False for a square off the board.
  [[nodiscard]] bool is_blocked(Square square) const;

 private:
  friend struct detail::Access;
  explicit Board(std::shared_ptr<const detail::Terrain> data);

  std::shared_ptr<const detail::Terrain> data_;
};

}  // namespace knightpath
