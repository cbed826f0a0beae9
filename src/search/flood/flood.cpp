#include "search/flood/flood.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "search/flood/kernels.hpp"

namespace knightpath::search {
namespace {

double grid_bytes(const Terrain& terrain, const Box& window) {
  return terrain.grid() ? 0 : OpenGrid::bytes_for(window);
}

/// The window as a bitmap, once the whole search is known to fit in memory.
std::shared_ptr<const OpenGrid> grid_over(const Terrain& terrain, const Box& window,
                                          double search_bytes, const Options& options) {
  require_memory(search_bytes, "the search", options);
  if (terrain.grid()) return terrain.grid();
  return std::make_shared<OpenGrid>(rasterised(terrain, window));
}

}  // namespace

OpenGrid rasterised(const Terrain& terrain, const Box& window) {
  OpenGrid grid(window);
  for (const Square wall : terrain.listed_walls()) {
    if (window.contains(wall)) grid.block(wall);
  }
  return grid;
}

double flood_distance_bytes(const Terrain& terrain, const Box& window) {
  return grid_bytes(terrain, window) + 2 * Wave::bytes_for(window);
}

Moves flood_distance(const Terrain& terrain, const Box& window, Square from, Square to,
                     std::size_t parity, const Options& options) {
  if (from == to) return 0;
  const auto grid = grid_over(terrain, window, flood_distance_bytes(terrain, window), options);
  Watch watch(options, area(window));
  Wave forward(*grid, options.piece, from);
  Wave backward(*grid, options.piece, to);
  while (forward.pending_tiles() != 0 && backward.pending_tiles() != 0) {
    const bool forward_is_cheaper = forward.pending_tiles() <= backward.pending_tiles();
    Wave& mover = forward_is_cheaper ? forward : backward;
    const Wave& other = forward_is_cheaper ? backward : forward;
    // The waves can first touch only when their levels add up to the parity of a route.
    const bool may_touch = (mover.level() + 1 + other.level()) % 2 == parity;
    if (mover.advance(watch, {}, may_touch ? other.reached(other.level() % 2) : nullptr)) {
      return std::int64_t{forward.level()} + backward.level();
    }
  }
  return std::nullopt;
}

double Flood::bytes_for(const Terrain& terrain, const Box& window) {
  const double bits =
      std::log2(static_cast<double>(window.width()) + static_cast<double>(window.height()));
  return grid_bytes(terrain, window) + Wave::bytes_for(window) + bits * OpenGrid::bytes_for(window);
}

Flood::Flood(const Terrain& terrain, const Box& window, Square source, const Options& options)
    : bytes_(grid_bytes(terrain, window) + Wave::bytes_for(window)),
      grid_(grid_over(terrain, window, bytes_, options)),
      watch_(options, area(window)),
      wave_(*grid_, options.piece, source) {}

void Flood::advance() {
  const std::uint32_t level = wave_.level() + 1;
  if (level / 2 >> level_bits_.size() != 0) {
    const Tiling& tiling = grid_->tiling();
    require_memory(bytes_ + 2 * tiling.plane_bytes(), "the search", watch_.options());
    bytes_ += 2 * tiling.plane_bytes();
    level_bits_.push_back(
        {ZeroedArray<std::uint16_t>(tiling.words()), ZeroedArray<std::uint16_t>(tiling.words())});
  }
  std::array<std::uint16_t*, 32> copies;
  std::size_t count = 0;
  for (std::uint32_t bits = level / 2; bits != 0; bits &= bits - 1) {
    copies[count++] =
        level_bits_[static_cast<std::size_t>(std::countr_zero(bits))][level % 2].data();
  }
  wave_.advance(watch_, {copies.data(), count});
}

Moves Flood::reach(Square target) {
  while (wave_.pending_tiles() != 0 && !at(target)) advance();
  return at(target);
}

void Flood::spread(std::int64_t moves) {
  while (wave_.pending_tiles() != 0 && wave_.level() < moves) advance();
}

Moves Flood::at(Square square) const {
  const std::optional<std::size_t> parity = wave_.parity_at(square);
  if (!parity) return std::nullopt;
  const Tiling::Place place = grid_->tiling().place(square);
  std::size_t level = *parity;
  for (std::size_t index = 0; index < level_bits_.size(); ++index) {
    level |= static_cast<std::size_t>((level_bits_[index][*parity][place.word] & place.bit) != 0)
             << (index + 1);
  }
  return static_cast<std::int64_t>(level);
}

void Flood::copy(const Box& part, std::int32_t* out) const {
  std::vector<PlanePair> bits;
  bits.reserve(level_bits_.size());
  for (const auto& [even, odd] : level_bits_) bits.push_back({even.data(), odd.data()});
  const LevelPlanes planes{
      {wave_.colour(0), wave_.colour(1)}, {wave_.reached(0), wave_.reached(1)}, bits};

  const Tiling& tiling = grid_->tiling();
  const Box& box = tiling.box();
  constexpr auto side = static_cast<std::int64_t>(Tiling::side);
  const Box tiles{(part.min_x - box.min_x) / side, (part.max_x - box.min_x) / side,
                  (part.min_y - box.min_y) / side, (part.max_y - box.min_y) / side};
  for_each_square(tiles, [&](Square place) {
    const Square corner{box.min_x + place.x * side, box.min_y + place.y * side};
    const Box whole = hull(corner, corner + Offset{side - 1, side - 1});
    const Box wanted = overlap(whole, part);
    const std::size_t tile =
        tiling.tile(static_cast<std::size_t>(place.x), static_cast<std::size_t>(place.y));
    const bool entered = wave_.has_entered(tile);
    if (entered && wanted == whole) {
      decode_tile(planes, tile, out + index_in(part, corner),
                  static_cast<std::size_t>(part.width()));
      return;
    }
    std::array<std::int32_t, Tiling::side * Tiling::side> levels;
    if (entered) decode_tile(planes, tile, levels.data(), Tiling::side);
    for (Square first{wanted.min_x, wanted.min_y}; first.y <= wanted.max_y; ++first.y) {
      std::int32_t* row = out + index_in(part, first);
      if (entered) {
        std::copy_n(&levels[index_in(whole, first)], wanted.width(), row);
      } else {
        std::fill_n(row, wanted.width(), -1);
      }
    }
  });
}

}  // namespace knightpath::search
