#include "search/flood/wave.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <stdexcept>

namespace knightpath::search {
namespace {

constexpr std::uint32_t greatest_index = std::numeric_limits<std::int32_t>::max();

void mark_border(const Tiling& tiling, std::uint32_t* listed_for) {
  constexpr std::uint32_t never = std::numeric_limits<std::uint32_t>::max();
  std::fill_n(listed_for, tiling.tile(0, 0), never);
  std::fill(listed_for + tiling.tile(tiling.columns(), 0), listed_for + tiling.tiles(), never);
  for (std::size_t column = 0; column < tiling.columns(); ++column) {
    std::fill(listed_for + tiling.tile(column, tiling.rows()),
              listed_for + tiling.tile(column + 1, 0), never);
  }
}

}  // namespace

double Wave::bytes_for(const Box& box, const Piece& piece, std::size_t sources) {
  // Each tile has 64 bytes in each plane, and 4 in each of three lists.
  const double planes = piece.leaper() && sources == 1 ? 2 : 4;
  return Tiling(box).plane_bytes() * (planes + 12.0 / 64);
}

Wave::Wave(const OpenGrid& grid, const Piece& piece, std::span<const Square> sources)
    : grid_(grid), piece_(piece) {
  const Tiling& tiling = grid.tiling();
  if (tiling.tiles() > greatest_index) throw LimitExceeded("the search is limited to 2^41 squares");
  tile_numbers_ = ZeroedArray<std::uint32_t>(3 * tiling.tiles());
  listed_for_ = tile_numbers_.data();
  lists_ = {listed_for_ + tiling.tiles(), listed_for_ + 2 * tiling.tiles()};
  mark_border(tiling, listed_for_);

  const auto provide = [&](std::size_t parity, std::size_t colour) {
    auto& plane = reached_[parity][colour];
    if (plane.data() == nullptr) plane = ZeroedArray<std::uint16_t>(tiling.words());
  };
  for (const Square source : sources) {
    const auto [colour, word, bit] = tiling.place(source);
    provide(0, colour);
    provide(1, leaper_ && is_odd(leaper_->a() + leaper_->b()) ? 1 - colour : colour);
    if (!leaper_) {
      provide(0, 1 - colour);
      provide(1, 1 - colour);
    }
    reached_[0][colour][word] |= bit;
    list_tiles_round(word);
  }
}

void Wave::list_tiles_round(std::size_t word) {
  TileList next{lists_[(level_ + 1) % 2], pending_, listed_for_, level_ + 1};
  const std::size_t home = word / Tiling::side;
  const std::size_t stride = grid_.tiling().stride();
  for (const std::size_t middle : {home - stride, home, home + stride}) {
    for (const std::size_t tile : {middle - 1, middle, middle + 1}) next.add_if(true, tile);
  }
  pending_ = next.size;
}

bool Wave::advance(ProgressMeter& meter, std::uint32_t last_level, const Extras& extras) {
  if (level_ == greatest_index) throw LimitExceeded("the search is limited to 2^31 moves");
  if (lane_size_ != 0) return advance_in_lane(meter, std::min(last_level, greatest_index), extras);
  // Looking for a lane costs a few levels, so it is done only after a long run of small ones.
  constexpr std::size_t few_tiles = 4;
  constexpr std::uint32_t long_run = 64;
  narrow_levels_ = pending_ <= few_tiles ? narrow_levels_ + 1 : 0;
  // A lane could stray into a tile that was skipped, and give its squares too high a level.
  if (narrow_levels_ < long_run || has_skipped_ || !piece_.passed_squares().empty()) {
    return advance_by_tiles(meter, extras);
  }
  narrow_levels_ = 0;
  return advance_and_seek_lane(meter, extras);
}

bool Wave::advance_by_tiles(ProgressMeter& meter, const Extras& extras) {
  // In open country a tile yields about this many squares each time it is visited.
  constexpr std::size_t squares_per_visit = 48;
  meter.advance(pending_ * squares_per_visit);

  const std::size_t parity = ++level_ % 2;
  TileList next{lists_[1 - parity], 0, listed_for_, level_ + 1};
  bool has_touched = false;
  for (std::size_t colour = 0; colour < 2; ++colour) {
    if (reached_[parity][colour].data() == nullptr) continue;
    std::array<std::uint16_t*, 32> copies;
    std::size_t copy_count = 0;
    for (std::uint32_t bits = extras.bits_of(level_); bits != 0; bits &= bits - 1) {
      copies[copy_count++] =
          extras.level_bits[static_cast<std::size_t>(std::countr_zero(bits))][colour].data();
    }
    has_touched |= flood_level({.piece = &piece_,
                                .leaper = leaper_ ? &*leaper_ : nullptr,
                                .stride = grid_.tiling().stride(),
                                .colour = colour,
                                .open = {grid_.plane(0), grid_.plane(1)},
                                .sources = reached(1 - parity),
                                .reached = reached_[parity][colour].data(),
                                .copies = {copies.data(), copy_count},
                                .goal = extras.goal_planes()[colour],
                                .tiles = {lists_[parity], pending_}},
                               next);
  }
  visited_ = std::exchange(pending_, next.size);
  return has_touched;
}

Square Wave::touched_square(const Extras& extras) const {
  const PlanePair own = reached(level_ % 2);
  const PlanePair goal = extras.goal_planes();
  for (std::size_t colour = 0; colour < 2; ++colour) {
    if (own[colour] == nullptr || goal[colour] == nullptr) continue;
    for (const std::size_t tile : std::span(lists_[level_ % 2], visited_)) {
      for (std::size_t row = 0; row < Tiling::side; ++row) {
        const std::size_t word = tile * Tiling::side + row;
        const unsigned both = own[colour][word] & goal[colour][word];
        if (both == 0) continue;
        const Box squares = grid_.tiling().squares_of(tile);
        return {squares.min_x + 2 * std::int64_t{std::countr_zero(both)} +
                    (is_odd(static_cast<std::int64_t>(colour + row)) ? 1 : 0),
                squares.min_y + static_cast<std::int64_t>(row)};
      }
    }
  }
  throw std::logic_error("the waves have not touched");
}

bool Wave::advance_and_show(ProgressMeter& meter, const Extras& extras, const VisitTile& visit) {
  const std::span<const std::uint32_t> tiles(lists_[(level_ + 1) % 2], pending_);
  const PlanePair planes = reached((level_ + 1) % 2);
  const auto for_each_part = [&](auto use) {
    for (std::size_t colour = 0; colour < 2; ++colour) {
      if (planes[colour] == nullptr) continue;
      for (const std::size_t tile : tiles) use(tile, colour, planes[colour] + tile * Tiling::side);
    }
  };
  rows_before_.clear();
  for_each_part([&](std::size_t /*tile*/, std::size_t /*colour*/, const std::uint16_t* words) {
    std::copy_n(words, Tiling::side, rows_before_.emplace_back().begin());
  });
  const bool has_touched = advance_by_tiles(meter, extras);
  auto rows = rows_before_.begin();
  for_each_part([&](std::size_t tile, std::size_t colour, const std::uint16_t* words) {
    for (std::size_t row = 0; row < Tiling::side; ++row) (*rows)[row] ^= words[row];
    if (*rows != TileRows{}) visit(tile, colour, *rows);
    ++rows;
  });
  return has_touched;
}

}  // namespace knightpath::search
