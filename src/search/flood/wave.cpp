#include "search/flood/wave.hpp"

#include <algorithm>
#include <limits>

#include "search/flood/kernels.hpp"

namespace knightpath::search {
namespace {

constexpr std::uint32_t greatest_index = std::numeric_limits<std::int32_t>::max();

void mark_border(const Tiling& tiling, std::uint32_t* listed_for) {
  constexpr std::uint32_t never = std::numeric_limits<std::uint32_t>::max();
  std::fill_n(listed_for, tiling.stride(), never);
  std::fill(listed_for + tiling.tile(tiling.columns(), 0) - 1, listed_for + tiling.tiles(), never);
  for (std::size_t column = 0; column < tiling.columns(); ++column) {
    listed_for[tiling.tile(column, 0) - 1] = never;
  }
}

}  // namespace

double Wave::bytes_for(const Box& box) {
  // Each tile has 64 bytes in each of two planes, and 4 in each of three lists.
  return Tiling(box).plane_bytes() * (2 + 12.0 / 64);
}

Wave::Wave(const OpenGrid& grid, Leaper piece, Square source) : grid_(grid), piece_(piece) {
  const Tiling& tiling = grid.tiling();
  if (tiling.tiles() > greatest_index) throw LimitExceeded("the search is limited to 2^41 squares");
  for (auto& plane : reached_) plane = ZeroedArray<std::uint16_t>(tiling.words());
  for (auto& list : lists_) list = ZeroedArray<std::uint32_t>(tiling.tiles());
  listed_for_ = ZeroedArray<std::uint32_t>(tiling.tiles());
  mark_border(tiling, listed_for_.data());

  const auto [colour, word, bit] = tiling.place(source);
  colours_ = {colour, is_odd(piece.a() + piece.b()) ? 1 - colour : colour};
  reached_[0][word] = bit;
  TileList first{lists_[1].data(), 0, listed_for_.data(), 1};
  const std::size_t home = word / Tiling::side;
  for (const std::size_t middle : {home - tiling.stride(), home, home + tiling.stride()}) {
    for (const std::size_t tile : {middle - 1, middle, middle + 1}) first.add_if(true, tile);
  }
  pending_ = first.size;
}

bool Wave::advance(Watch& watch, std::span<std::uint16_t* const> copies,
                   const std::uint16_t* goals) {
  if (level_ == greatest_index) throw LimitExceeded("the search is limited to 2^31 moves");
  // In open country a tile yields about this many squares each time it is visited.
  constexpr std::size_t squares_per_visit = 48;
  watch.advance(pending_ * squares_per_visit);

  const std::size_t parity = ++level_ % 2;
  TileList next{lists_[1 - parity].data(), 0, listed_for_.data(), level_ + 1};
  const bool found = flood_level({.piece = piece_,
                                  .stride = grid_.tiling().stride(),
                                  .colour = colours_[parity],
                                  .open = grid_.plane(colours_[parity]),
                                  .sources = reached_[1 - parity].data(),
                                  .reached = reached_[parity].data(),
                                  .copies = copies,
                                  .goals = goals,
                                  .tiles = {lists_[parity].data(), pending_}},
                                 next);
  pending_ = next.size;
  return found;
}

}  // namespace knightpath::search
