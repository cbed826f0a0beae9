#include "search/small_field.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace knightpath::search {
namespace {

constexpr std::int64_t most_columns = 32;
constexpr std::int64_t most_rows = 64;
constexpr std::int64_t longest_small_jump = 8;

/// Bit x of a word is the square x along from the window's left edge.
using BitRows = std::array<std::uint32_t, most_rows>;

std::uint32_t columns_of(const Box& part, const Box& window) {
  return ~std::uint32_t{0} >> (most_columns - part.width()) << (part.min_x - window.min_x);
}

void find_open_squares(const Terrain& terrain, const Box& window, std::uint32_t* rows) {
  const OpenGrid* const grid = terrain.grid().get();
  for (std::int64_t row = 0; row < window.height(); ++row) {
    rows[row] = columns_of(window, window);
    if (grid != nullptr) rows[row] &= grid->row_from({window.min_x, window.min_y + row});
  }
  terrain.wall_list().for_each_in(window, [&](Square wall) {
    rows[wall.y - window.min_y] &= ~columns_of(box_of(wall), window);
  });
}

}  // namespace

bool suits_small_field(const Piece& piece, const Box& window) {
  return window.width() <= most_columns && window.height() <= most_rows && piece.is_symmetric() &&
         piece.passed_squares().empty() && piece.reach() <= longest_small_jump;
}

void fill_small_field(detail::FieldCells& field, const MoveGraph& graph,
                      std::span<const Square> sources, const Box& window, std::int64_t within) {
  const std::int64_t height = window.height();
  BitRows unseen_rows;
  BitRows landed_rows;
  // With empty rows above and below, a jump needs no test of the edge.
  std::array<std::uint32_t, most_rows + 2 * longest_small_jump> padded_rows;
  std::uint32_t* const unseen = unseen_rows.data();
  std::uint32_t* const landed = landed_rows.data();
  std::uint32_t* const newest = &padded_rows[longest_small_jump];
  std::fill_n(padded_rows.begin(), height + 2 * longest_small_jump, 0);
  std::fill_n(landed, height, 0);
  find_open_squares(graph.terrain(), window, unseen);
  for (const Square source : sources) {
    landed[source.y - window.min_y] |= columns_of(box_of(source), window);
  }

  const Box view = field.box;
  const std::uint32_t shown = columns_of(view, window);
  std::fill_n(field.cells.get(), field.size(), -1);
  for (std::int32_t moves = 0;; ++moves) {
    std::uint32_t any = 0;
    for (std::int64_t row = 0; row < height; ++row) {
      newest[row] = std::exchange(landed[row], 0) & unseen[row];
      unseen[row] ^= newest[row];
      any |= newest[row];
    }
    std::int32_t* cells = field.cells.get();
    for (std::int64_t y = view.min_y; y <= view.max_y; ++y, cells += view.width()) {
      std::uint32_t bits = (newest[y - window.min_y] & shown) >> (view.min_x - window.min_x);
      for (; bits != 0; bits &= bits - 1) cells[std::countr_zero(bits)] = moves;
    }
    if (any == 0 || moves == within) return;
    // Each jump to the upper right stands for its reflections too.
    for (const auto [dx, dy] : graph.jumps()) {
      if (dx < 0 || dy < 0) continue;
      for (std::int64_t row = 0; row < height; ++row) {
        const std::uint32_t bits = newest[row - dy] | newest[row + dy];
        landed[row] |= bits << dx | bits >> dx;
      }
    }
  }
}

}  // namespace knightpath::search
