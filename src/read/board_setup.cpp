#include "read/board_setup.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "text/strings.hpp"

namespace knightpath::text {
namespace {

bool is_chess(const TypedSquare& square) { return square.spelling == Spelling::chess; }

std::string likely_fix(const TypedSquare& typed, Square square, const Notation& notation) {
  const Box& box = notation.box;
  if (is_chess(typed)) return "";
  const bool starts_at_origin = box.min_x == notation.origin && box.min_y == notation.origin;
  if (starts_at_origin && notation.origin == 1 && box.contains(square + Offset{1, 1})) {
    return "; if you count from 0, add --origin 0";
  }
  if (starts_at_origin && notation.origin == 0 && box.contains(square + Offset{-1, -1})) {
    return "; if you count from 1, use --origin 1";
  }
  if (!box.contains(transposed(square))) return "";
  return notation.row_first ? "; with --row-col the row comes first"
                            : "; x, the column, comes first";
}

}  // namespace

BoardSetup::BoardSetup(BoardChoice choice)
    : choice_(std::move(choice)), empty_chessboard_(Board::sized(8, 8, choice_.origin)) {
  if (choice_.position) {
    std::ignore = with_walls(empty_chessboard_, StrayWalls::refused);
  } else {
    const Board board =
        choice_.map ? choice_.map->board : Board(choice_.bounds.value_or(Bounds::infinite()));
    common_board_ = with_walls(board, StrayWalls::refused);
  }
}

bool BoardSetup::has_chosen_board() const {
  return choice_.bounds || choice_.map || choice_.position;
}

Notation BoardSetup::notation_for(const Board& board) const {
  const Terrain& terrain = terrain_of(board);
  return {terrain.box(), choice_.origin, terrain.y_axis(), choice_.row_first};
}

Square BoardSetup::locate(const TypedSquare& square, const Notation& notation) const {
  if (square.spelling != Spelling::letter) return notation.locate(square);
  const auto letter = static_cast<char>(square.value.x);
  if (choice_.map && choice_.map->letters.contains(letter)) return choice_.map->letters.at(letter);
  throw InvalidInput(fmt::format("'{}' is not a square{}", letter,
                                 choice_.map ? ": it does not mark exactly one open cell of the map"
                                             : "; write one like a1 or 3,4"));
}

std::vector<TypedSquare> BoardSetup::with_marks_expanded(
    std::span<const TypedSquare> squares) const {
  std::vector<TypedSquare> expanded;
  const Notation notation{.box = {}, .row_first = choice_.row_first};
  for (const TypedSquare& square : squares) {
    const std::vector<Square> marked =
        choice_.map && square.spelling == Spelling::letter
            ? choice_.map->squares_marked(static_cast<char>(square.value.x))
            : std::vector<Square>{};
    if (marked.size() < 2) {
      expanded.push_back(square);
      continue;
    }
    for (const Square each : marked)
      expanded.push_back({Spelling::numbers, notation.ordered(each)});
  }
  return expanded;
}

Square BoardSetup::place(const TypedSquare& square, const Notation& notation) const {
  const Square located = locate(square, notation);
  if (notation.box.contains(located)) return located;
  const bool is_default = !has_chosen_board() && is_chess(square) && square.value.y > 0;
  std::string extent = knightpath::describe(notation.box);
  if (notation.row_first) extent = reworded(extent, {{"x in", "columns"}, {"y in", "rows"}});
  throw InvalidInput(fmt::format(
      "square {} is off the board, which has {}{}", describe(square), extent,
      is_default ? "; choose a larger one with --board" : likely_fix(square, located, notation)));
}

Board BoardSetup::with_walls(const Board& board, StrayWalls stray) const {
  if (choice_.blocked.empty()) return board;
  const Notation notation = notation_for(board);
  std::vector<Square> walls;
  try {
    for (const TypedSquare& wall : choice_.blocked) {
      if (stray == StrayWalls::refused || notation.box.contains(locate(wall, notation))) {
        walls.push_back(place(wall, notation));
      }
    }
  } catch (const InvalidInput& error) {
    throw InvalidInput(fmt::format("blocked {}", error.what()));
  }
  return board.with_blocked(walls);
}

Board BoardSetup::board_for(std::span<const TypedSquare> squares,
                            const std::optional<BoardSize>& own_size) const {
  if (own_size) {
    if (choice_.map || choice_.position) {
      throw InvalidInput(
          "this row gives its own board size, which cannot be combined with --map or --fen");
    }
    return with_walls(Board::sized(own_size->width, own_size->height, choice_.origin),
                      StrayWalls::dropped);
  }
  const auto name = std::ranges::find_if(squares, is_chess);
  if (common_board_ && (has_chosen_board() || name == squares.end())) return *common_board_;
  const auto number = std::ranges::find(squares, Spelling::numbers, &TypedSquare::spelling);
  if (!has_chosen_board() && number != squares.end()) {
    throw InvalidInput(
        fmt::format("{} implies a chessboard and {} the infinite board; choose one with --board",
                    describe(*name), describe(*number)));
  }
  return with_walls(empty_chessboard_, StrayWalls::refused);
}

Board BoardSetup::with_pieces(const PlacedSquares& placed) const {
  const Notation& notation = placed.notation;
  const auto to = placed.squares.size() > 1 ? std::optional(notation.from_a1(placed.squares.back()))
                                            : std::nullopt;
  const Board obstacles = choice_.position.value().board_for(
      notation.from_a1(placed.squares.front()), to, choice_.rules);
  std::vector<Square> walls;
  for_each_square(placed.notation.box, [&](Square square) {
    if (obstacles.is_blocked(notation.from_a1(square))) walls.push_back(square);
  });
  return placed.board.with_blocked(walls);
}

PlacedSquares BoardSetup::place(std::span<const TypedSquare> squares,
                                const std::optional<BoardSize>& own_size) const {
  if (squares.empty()) throw InvalidInput("no squares were given");
  PlacedSquares placed{board_for(squares, own_size), {}, {}};
  placed.notation = notation_for(placed.board);
  placed.notation.uses_names = is_chess(squares.front()) && placed.notation.names_every_square();
  placed.squares.reserve(squares.size());
  for (const TypedSquare& square : squares)
    placed.squares.push_back(place(square, placed.notation));
  if (choice_.position) placed.board = with_pieces(placed);
  return placed;
}

}  // namespace knightpath::text
