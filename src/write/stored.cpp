#include "write/stored.hpp"

#include <climits>
#include <cstring>
#include <memory>
#include <utility>

#include "questions/field/field.hpp"

namespace knightpath::text {

StoredWalls stored_walls(const Board& board) {
  const Terrain& terrain = terrain_of(board);
  // Only a map has y running down, and a map is small enough for a bitmap.
  if (terrain.y_axis() == YAxis::up && !terrain.grid())
    return {std::nullopt, terrain.listed_walls()};
  std::string bits;
  std::size_t index = 0;
  for_each_square(terrain.box(), [&](Square square) {
    if (index % CHAR_BIT == 0) bits += '\0';
    if (terrain.is_wall(square)) bits.back() |= static_cast<char>(1U << index % CHAR_BIT);
    ++index;
  });
  return {std::move(bits), {}};
}

Board board_of_bits(const Bounds& bounds, std::string_view bits, YAxis y_axis) {
  const Box box = detail::checked_box(bounds);
  if (area(box) > static_cast<double>(bits.size()) * CHAR_BIT) {
    throw InvalidInput("the saved board is cut off");
  }
  OpenGrid grid(box);
  std::size_t index = 0;
  for_each_square(box, [&](Square square) {
    if ((bits[index / CHAR_BIT] >> index % CHAR_BIT & 1) != 0) grid.block(square);
    ++index;
  });
  return board_of(Terrain(std::move(grid), y_axis));
}

YAxis y_axis_of(const Board& board) { return terrain_of(board).y_axis(); }

StoredField stored_field(const Field& field) {
  const detail::FieldCells& cells = cells_of(field);
  return {cells.box, cells.base, std::as_bytes(std::span(cells.cells.get(), cells.size()))};
}

Field restored_field(const StoredField& stored, const Board& board, std::vector<Square> sources,
                     const Options& options) {
  if (static_cast<double>(stored.cells.size()) != area(stored.box) * sizeof(std::int32_t)) {
    throw InvalidInput("this pickle of a field is damaged");
  }
  detail::FieldCells cells{stored.box, stored.base, nullptr};
  cells.cells.reset(new std::int32_t[cells.size()]);
  std::memcpy(cells.cells.get(), stored.cells.data(), stored.cells.size());
  return Access::wrap<Field>(std::make_shared<detail::FieldData>(detail::FieldData{
      {board, Piece(options)}, std::move(sources), std::nullopt, std::move(cells)}));
}

std::vector<Square> squares_along(const Route& route, std::int64_t first, std::int64_t stride,
                                  std::size_t count, const Options& options) {
  return within_budget(options, [&](Budget& budget) {
    std::vector<Square> squares;
    squares.reserve(count);
    Route::Iterator place = route.begin();
    for (std::int64_t gap = first; squares.size() < count; gap = stride) {
      for (; gap > 0; --gap, ++place) budget.spend();
      squares.push_back(*place);
    }
    return squares;
  });
}

std::string route_text(const Route& route, const Notation& notation, const Options& options) {
  return within_budget(options, [&](Budget& budget) {
    std::string text;
    for (const Square square : route) {
      budget.spend();
      notation.append(text.append(text.empty() ? "" : " "), square);
    }
    return text;
  });
}

}  // namespace knightpath::text
