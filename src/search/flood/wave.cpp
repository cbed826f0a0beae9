#include "search/flood/wave.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <stdexcept>

namespace knightpath::search {
namespace {

constexpr std::uint32_t greatest_index = std::numeric_limits<std::int32_t>::max();

/// A longer run would visit too many tiles before the wave gets to them.
std::uint32_t levels_per_run(const Piece& piece) {
  constexpr std::int64_t squares_per_run = 10;
  return static_cast<std::uint32_t>(std::max<std::int64_t>(1, squares_per_run / piece.reach()));
}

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
    : grid_(grid), piece_(piece), run_levels_(levels_per_run(piece)) {
  const Tiling& tiling = grid.tiling();
  if (tiling.tiles() > greatest_index) throw LimitExceeded("the search is limited to 2^41 squares");
  tile_numbers_ = ZeroedArray<std::uint32_t>(3 * tiling.tiles());
  listed_for_ = tile_numbers_.data();
  tiles_ = listed_for_ + tiling.tiles();
  spare_tiles_ = tiles_ + tiling.tiles();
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
    list_tiles_round(word, bit);
  }
}

void Wave::list_tiles_round(std::size_t word, unsigned bits) {
  TileList next{tiles_, pending_, listed_for_, level_ + 1};
  const auto margin = static_cast<std::size_t>(run_levels_ * piece_.reach());
  const std::size_t stride = grid_.tiling().stride();
  const std::size_t edge_bits = (margin + 1) / 2;
  for (const std::size_t end : {word - margin, word + margin}) {
    const std::size_t tile = end / Tiling::side;
    next.add_if(bits % (1U << edge_bits) != 0, tile - stride);
    next.add_if(true, tile);
    next.add_if(bits >> (16 - edge_bits) != 0, tile + stride);
  }
  pending_ = next.size;
}

bool Wave::advance(ProgressMeter& meter, std::uint32_t last_level, const Extras& extras) {
  if (level_ == greatest_index) throw LimitExceeded("the search is limited to 2^31 moves");
  last_level = std::min(last_level, greatest_index);
  if (lane_size_ != 0) return advance_in_lane(meter, last_level, extras);
  // Looking for a lane costs a few levels, so it is done only after many small runs in a row.
  constexpr std::size_t few_tiles = 4;
  constexpr std::uint32_t many_runs = 32;
  narrow_runs_ = pending_ <= few_tiles ? narrow_runs_ + 1 : 0;
  // A lane could stray into a tile that was skipped, and give its squares too high a level.
  if (narrow_runs_ < many_runs || has_skipped_ || !piece_.passed_squares().empty()) {
    return advance_by_tiles(meter, std::min(listed_levels_, last_level - level_), run_levels_,
                            extras);
  }
  narrow_runs_ = 0;
  return advance_and_seek_lane(meter, extras);
}

bool Wave::advance_by_tiles(ProgressMeter& meter, std::uint32_t levels, std::uint32_t next_levels,
                            const Extras& extras) {
  // In open country a tile yields about this many squares each time it is visited.
  constexpr std::size_t squares_per_visit = 40;
  meter.advance(pending_ * levels * squares_per_visit);

  const LevelRun run{.piece = &piece_,
                     .leaper = leaper_ ? &*leaper_ : nullptr,
                     .stride = grid_.tiling().stride(),
                     .open = {grid_.plane(0), grid_.plane(1)},
                     .reached = reached_,
                     .level_bits = extras.level_bits,
                     .goal = extras.goal_planes(),
                     .tiles = {tiles_, pending_},
                     .first_level = level_ + 1,
                     .last_level = level_ + levels,
                     .margin = static_cast<int>(next_levels * piece_.reach())};
  TileList next{spare_tiles_, 0, listed_for_, run.last_level + 1};
  const std::uint32_t touching_level = flood_levels(run, next);
  level_ = touching_level != 0 ? touching_level : run.last_level;
  if (touching_level != 0) return true;
  std::swap(tiles_, spare_tiles_);
  pending_ = next.size;
  listed_levels_ = next_levels;
  return false;
}

bool Wave::has_entered(std::size_t tile) const {
  if (listed_for_[tile] == 0) return false;
  unsigned any = 0;
  for (const Planes& planes : reached_) {
    for (const std::uint16_t* plane : view_of(planes)) {
      for (std::size_t row = 0; plane != nullptr && row < Tiling::side; ++row) {
        any |= plane[tile * Tiling::side + row];
      }
    }
  }
  return any != 0;
}

Square Wave::touched_square(const Extras& extras) const {
  const PlanePair own = reached(level_ % 2);
  const PlanePair goal = extras.goal_planes();
  for (std::size_t colour = 0; colour < 2; ++colour) {
    if (own[colour] == nullptr || goal[colour] == nullptr) continue;
    for (const std::size_t tile : std::span(tiles_, pending_)) {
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
  const std::span<const std::uint32_t> tiles(tiles_, pending_);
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
  const bool has_touched = advance_by_tiles(meter, 1, 1, extras);
  auto rows = rows_before_.begin();
  for_each_part([&](std::size_t tile, std::size_t colour, const std::uint16_t* words) {
    for (std::size_t row = 0; row < Tiling::side; ++row) (*rows)[row] ^= words[row];
    if (*rows != TileRows{}) visit(tile, colour, *rows);
    ++rows;
  });
  return has_touched;
}

}  // namespace knightpath::search
