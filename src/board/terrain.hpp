#pragma once

#include <algorithm>
#include <knightpath/board.hpp>
#include <memory>
#include <span>
#include <vector>

#include "board/open_grid.hpp"
#include "board/wall_list.hpp"
#include "support/access.hpp"

namespace knightpath {

/// Which way y runs in a picture: up on a diagram, down on a map.
enum class YAxis : std::uint8_t { up, down };

namespace detail {

/// What a `Board` holds. Walls are a bitmap if the board is small or crowded, and else a list.
class Terrain {
 public:
  /// The squares that a question may name, if there are no walls and at least three rows and
  /// columns; else none. In this form it takes a nanosecond less to test.
  struct WideOpenPart {
    Square corner = {};
    std::uint64_t width = 0;
    std::uint64_t height = 0;

    [[nodiscard]] bool contains(Square square) const {
      const auto past = [](std::int64_t value, std::int64_t first) {
        return static_cast<std::uint64_t>(value) - static_cast<std::uint64_t>(first);
      };
      return past(square.x, corner.x) < width && past(square.y, corner.y) < height;
    }
  };

  explicit Terrain(const Box& box, YAxis y_axis = YAxis::up);
  Terrain(OpenGrid grid, YAxis y_axis);

  [[nodiscard]] Terrain with_blocked(std::span<const Square> squares) const;

  [[nodiscard]] const Box& box() const { return box_; }
  [[nodiscard]] YAxis y_axis() const { return y_axis_; }
  [[nodiscard]] bool has_walls() const { return has_walls_; }
  [[nodiscard]] bool is_open_plane() const { return box_ == Box{} && !has_walls(); }
  [[nodiscard]] const WideOpenPart& wide_open_part() const { return wide_open_part_; }

  /// Null unless the walls are a bitmap.
  [[nodiscard]] const std::shared_ptr<const OpenGrid>& grid() const { return grid_; }
  /// Empty if the walls are a bitmap.
  [[nodiscard]] const WallList& wall_list() const { return wall_list_; }
  [[nodiscard]] std::span<const Square> listed_walls() const { return wall_list_.squares(); }

  /// The square must be on the board.
  [[nodiscard]] bool is_wall(Square square) const {
    if (grid_) return !grid_->is_open(square);
    return has_walls_ && wall_list_.contains(square);
  }
  [[nodiscard]] bool can_land(Square square) const {
    return box_.contains(square) && !is_wall(square);
  }

  /// Throws `InvalidInput` unless a question may name this square.
  void require_on_board(Square square) const {
    if (!nameable_.contains(square)) reject(square);
  }
  void require_on_board(std::span<const Square> squares) const {
    for (const Square square : squares) require_on_board(square);
  }

 private:
  void note_walls();
  [[noreturn]] void reject(Square square) const;

  Box box_;
  Box nameable_ = overlap(box_, legal_squares);
  WideOpenPart wide_open_part_;
  bool has_walls_ = false;
  YAxis y_axis_;
  std::shared_ptr<const OpenGrid> grid_;
  WallList wall_list_;
};

}  // namespace detail

using detail::Terrain;

inline const Terrain& terrain_of(const Board& board) { return *Access::data(board); }

inline Board board_of(Terrain terrain) {
  return Access::wrap<Board>(std::make_shared<Terrain>(std::move(terrain)));
}

}  // namespace knightpath
