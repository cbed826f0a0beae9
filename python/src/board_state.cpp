#include "board_state.hpp"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>

#include <climits>

namespace knightpath::python {
namespace {

/// A bit for each square in reading order, set for a wall.
nb::bytes wall_bits(const Terrain& terrain) {
  std::string bits;
  std::size_t index = 0;
  for_each_square(terrain.box(), [&](Square square) {
    if (index % CHAR_BIT == 0) bits += '\0';
    if (terrain.is_wall(square)) bits.back() |= static_cast<char>(1U << index % CHAR_BIT);
    ++index;
  });
  return nb::bytes(bits.data(), bits.size());
}

Board board_of_bits(const Box& box, const nb::bytes& bits, YAxis y_axis) {
  if (area(box) > static_cast<double>(bits.size()) * CHAR_BIT) {
    throw InvalidInput("the saved board is cut off");
  }
  OpenGrid grid(box);
  std::size_t index = 0;
  for_each_square(box, [&, bytes = bits.c_str()](Square square) {
    if ((bytes[index / CHAR_BIT] >> index % CHAR_BIT & 1) != 0) grid.block(square);
    ++index;
  });
  return board_of(Terrain(std::move(grid), y_axis));
}

/// A position tells whose move it is only by what a mover on an empty square may capture.
bool is_white_to_move(const Position& position) {
  std::optional<Square> empty;
  std::optional<Square> taken;
  for_each_square(Box{1, 8, 1, 8},
                  [&](Square square) { (position.piece_at(square) ? taken : empty) = square; });
  if (!empty || !taken) return true;
  const bool is_black = position.piece_at(*taken) >= 'a';
  return position.board_for(*empty, taken).is_blocked(*taken) != is_black;
}

}  // namespace

nb::tuple state_of_board(const PyBoard& board) {
  const text::Map& map = board.setup->choice().map.value();
  const Terrain& terrain = terrain_of(map.board);
  // Only a map has y running down, and a map is small enough for a bitmap.
  const bool is_map = terrain.y_axis() == YAxis::down;
  nb::list listed;
  for (const auto [x, y] : terrain.listed_walls()) listed.append(nb::make_tuple(x, y));
  nb::dict letters;
  for (const auto& [mark, square] : map.letters) {
    letters[nb::str(&mark, 1)] = nb::make_tuple(square.x, square.y);
  }
  return nb::make_tuple(from_bounds(map.board.bounds()), map.origin, is_map,
                        is_map || terrain.grid() ? nb::object(wall_bits(terrain)) : listed, letters,
                        map.marks ? *map.marks : "", board.position);
}

PyBoard board_with_state(const nb::tuple& state) {
  text::Map map{Board(to_bounds(state[0])), nb::cast<int>(state[1]), {}};
  const nb::object walls = state[3];
  if (nb::isinstance<nb::bytes>(walls)) {
    map.board = board_of_bits(terrain_of(map.board).box(), nb::cast<nb::bytes>(walls),
                              nb::cast<bool>(state[2]) ? YAxis::down : YAxis::up);
  } else {
    std::vector<Square> squares;
    for (const nb::handle wall : walls) squares.push_back(to_square(wall).value);
    map.board = map.board.with_blocked(squares);
  }
  for (const auto [mark, square] : nb::cast<nb::dict>(state[4])) {
    map.letters[nb::cast<char>(mark)] = to_square(square).value;
  }
  if (auto marks = nb::cast<std::string>(state[5]); !marks.empty()) {
    map.marks = std::make_shared<std::string>(std::move(marks));
  }
  const int origin = map.origin;
  PyBoard board(text::BoardChoice{.map = std::move(map), .origin = origin});
  board.position = nb::cast<std::optional<Position>>(state[6]);
  return board;
}

std::string fen_of(const Position& position) {
  std::string fen;
  for (int rank = 8; rank >= 1; --rank) {
    for (int file = 1; file <= 8; ++file) {
      const std::optional<char> piece = position.piece_at({file, rank});
      if (!piece && file > 1 && text::is_digit(fen.back())) {
        ++fen.back();
      } else {
        fen += piece.value_or('1');
      }
    }
    fen += rank > 1 ? '/' : ' ';
  }
  return fen + (is_white_to_move(position) ? 'w' : 'b');
}

}  // namespace knightpath::python
