#pragma once

#include <algorithm>
#include <knightpath/board.hpp>
#include <memory>
#include <span>
#include <vector>

#include "board/open_grid.hpp"
#include "support/access.hpp"

namespace knightpath {

/// Which way y runs in a picture: up on a diagram, down on a map.
enum class YAxis : std::uint8_t { up, down };

namespace detail {

/// What a `Board` holds. Walls are a bitmap if the board is small or crowded, and else a list.
class Terrain {
 public:
  explicit Terrain(const Box& box) : box_(box) {}
  Terrain(OpenGrid grid, YAxis y_axis);

  [[nodiscard]] Terrain with_blocked(std::span<const Square> squares) const;

  [[nodiscard]] const Box& box() const { return box_; }
  [[nodiscard]] YAxis y_axis() const { return y_axis_; }
  [[nodiscard]] bool has_walls() const { return grid_ || !listed_walls_.empty(); }
  [[nodiscard]] bool is_open_plane() const { return box_ == Box{} && !has_walls(); }

  /// Null unless the walls are a bitmap.
  [[nodiscard]] const std::shared_ptr<const OpenGrid>& grid() const { return grid_; }
  /// Sorted; empty if the walls are a bitmap.
  [[nodiscard]] std::span<const Square> listed_walls() const { return listed_walls_; }

  /// The square must be on the board.
  [[nodiscard]] bool is_wall(Square square) const {
    if (grid_) return !grid_->is_open(square);
    return std::ranges::binary_search(listed_walls_, square);
  }
  [[nodiscard]] bool can_land(Square square) const {
    return box_.contains(square) && !is_wall(square);
  }

  /// Throws `InvalidInput` unless a question may name this square.
  void require_on_board(Square square) const {
    if (!nameable_.contains(square)) reject(square);
  }
  void lift_coordinate_limit() { nameable_ = box_; }

 private:
  [[noreturn]] void reject(Square square) const;

  Box box_;
  Box nameable_ = overlap(box_, legal_squares);
  YAxis y_axis_ = YAxis::up;
  std::shared_ptr<const OpenGrid> grid_;
  std::vector<Square> listed_walls_;
};

}  // namespace detail

using detail::Terrain;

inline const Terrain& terrain_of(const Board& board) { return *Access::data(board); }

inline Board board_of(Terrain terrain) {
  return Access::wrap<Board>(std::make_shared<Terrain>(std::move(terrain)));
}

/// For the library's own follow-up questions, about squares of a route that strays just past 10^18.
inline Board without_coordinate_limit(const Board& board) {
  Terrain terrain = terrain_of(board);
  terrain.lift_coordinate_limit();
  return board_of(std::move(terrain));
}

}  // namespace knightpath
