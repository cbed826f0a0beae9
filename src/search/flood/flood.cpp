#include "search/flood/flood.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <set>

#include "search/flood/decode.hpp"

namespace knightpath::search {
namespace {

std::int64_t squares_in_view(const Box& tile, std::size_t colour, Wave::TileRows rows,
                             const Box& view) {
  const Box part = overlap(tile, view);
  if (part.empty()) return 0;
  for (std::size_t row = 0; part != tile && row < rows.size(); ++row) {
    // Bit i of this row is the square 2i after its first.
    const std::int64_t first_x = tile.min_x + static_cast<std::int64_t>((colour + row) % 2);
    const auto bits_before = [first_x](std::int64_t x) {
      return (1U << ceil_div(x - first_x, 2)) - 1;
    };
    const bool is_shown = part.contains({part.min_x, tile.min_y + static_cast<std::int64_t>(row)});
    rows[row] &= static_cast<std::uint16_t>(
        is_shown ? bits_before(part.max_x + 1) & ~bits_before(part.min_x) : 0);
  }
  std::array<std::uint64_t, sizeof rows / 8> words;
  std::memcpy(words.data(), rows.data(), sizeof rows);
  std::int64_t count = 0;
  for (const std::uint64_t word : words) count += std::popcount(word);
  return count;
}

}  // namespace

OpenGrid rasterised(const Terrain& terrain, const Box& window, Budget& budget) {
  OpenGrid grid(window, &budget);
  if (terrain.grid()) grid.copy_walls(*terrain.grid(), budget);
  terrain.wall_list().for_each_in(window, [&](Square wall) {
    budget.spend();
    grid.block(wall);
  });
  return grid;
}

double grid_bytes(const Terrain& terrain, const Box& window) {
  return has_bitmap_of(terrain, window) ? 0 : OpenGrid::bytes_for(window);
}

std::shared_ptr<const OpenGrid> grid_over(const Terrain& terrain, const Box& window,
                                          double search_bytes, Budget& budget) {
  budget.require_memory(search_bytes, "the search");
  if (has_bitmap_of(terrain, window)) return terrain.grid();
  return std::make_shared<OpenGrid>(rasterised(terrain, window, budget));
}

double flood_histogram_bytes(const MoveGraph& graph, const Box& window, std::size_t sources) {
  return grid_bytes(graph.terrain(), window) + Wave::bytes_for(window, graph.piece(), sources);
}

void flood_histogram(const MoveGraph& graph, const Box& window, std::span<const Square> sources,
                     const Box& view, std::int64_t within, Budget& budget,
                     const HistogramVisitor& take_row) {
  const double bytes = flood_histogram_bytes(graph, window, sources.size());
  const auto grid = grid_over(graph.terrain(), window, bytes, budget);
  const auto sources_in_view =
      std::ranges::count_if(std::set(sources.begin(), sources.end()),
                            [&view](Square source) { return view.contains(source); });
  if (sources_in_view != 0) take_row(0, sources_in_view);
  Wave wave(*grid, graph.piece(), sources);
  for (ProgressMeter meter(budget, area(window)); wave.is_alive() && wave.level() < within;) {
    std::int64_t count = 0;
    wave.advance_and_show(
        meter, {}, [&](std::size_t tile, std::size_t colour, const Wave::TileRows& rows) {
          count += squares_in_view(grid->tiling().squares_of(tile), colour, rows, view);
        });
    if (count != 0) take_row(wave.level(), count);
  }
}

double Flood::bytes_for(const MoveGraph& graph, const Box& window) {
  const double bits =
      std::log2(static_cast<double>(window.width()) + static_cast<double>(window.height()));
  return grid_bytes(graph.terrain(), window) + Wave::bytes_for(window, graph.piece(), 1) +
         bits * OpenGrid::bytes_for(window);
}

Flood::Flood(const MoveGraph& graph, const Box& window, std::span<const Square> sources,
             Budget& budget)
    : bytes_(grid_bytes(graph.terrain(), window) +
             Wave::bytes_for(window, graph.piece(), sources.size())),
      grid_(grid_over(graph.terrain(), window, bytes_, budget)),
      piece_(graph.piece()),
      wave_(*grid_, piece_, sources) {}

void Flood::advance(std::int64_t last_level, ProgressMeter& meter, Budget& budget) {
  const auto greatest_level = [this] { return (std::int64_t{2} << level_bits_.size()) - 1; };
  if (wave_.level() == greatest_level()) {
    const Tiling& tiling = grid_->tiling();
    budget.require_memory(bytes_ + 2 * tiling.plane_bytes(), "the search");
    level_bits_.push_back(new_planes(tiling));
    bytes_ += 2 * tiling.plane_bytes();
  }
  wave_.advance(meter, static_cast<std::uint32_t>(std::min(last_level, greatest_level())),
                {.level_bits = level_bits_});
}

Moves Flood::reach(Square target, Budget& budget) {
  ProgressMeter meter(budget, area(grid_->tiling().box()));
  while (wave_.is_alive() && !wave_.parity_at(target)) advance(everywhere, meter, budget);
  return at(target);
}

bool Flood::spread(std::int64_t moves, Budget& budget) {
  ProgressMeter meter(budget, area(grid_->tiling().box()));
  while (wave_.is_alive() && wave_.level() < moves) advance(moves, meter, budget);
  return wave_.is_alive();
}

Moves Flood::at(Square square) const {
  const std::optional<std::size_t> parity = wave_.parity_at(square);
  if (!parity) return std::nullopt;
  const auto [colour, word, bit] = grid_->tiling().place(square);
  std::size_t level = *parity;
  for (std::size_t index = 0; index < level_bits_.size(); ++index) {
    level |= static_cast<std::size_t>((level_bits_[index][colour][word] & bit) != 0) << (index + 1);
  }
  return static_cast<std::int64_t>(level);
}

void Flood::copy(const Box& part, std::int32_t* out, Budget& budget) const {
  const LevelPlanes planes{{wave_.reached(0), wave_.reached(1)}, level_bits_};
  const Tiling& tiling = grid_->tiling();
  const Box& box = tiling.box();
  constexpr auto side = static_cast<std::int64_t>(Tiling::side);
  const Box tiles{(part.min_x - box.min_x) / side, (part.max_x - box.min_x) / side,
                  (part.min_y - box.min_y) / side, (part.max_y - box.min_y) / side};
  for_each_square(tiles, [&](Square place) {
    const std::size_t tile =
        tiling.tile(static_cast<std::size_t>(place.x), static_cast<std::size_t>(place.y));
    const Square corner{box.min_x + place.x * side, box.min_y + place.y * side};
    const Box whole = hull(corner, corner + Offset{side - 1, side - 1});
    const Box wanted = overlap(whole, part);
    // Whole rows are far quicker to fill than a tile's pieces of them, which then are in the cache.
    if (place.x == tiles.min_x) {
      fill_with_none({out + index_in(part, {part.min_x, wanted.min_y}),
                      static_cast<std::size_t>(wanted.height() * part.width())},
                     budget);
    }
    if (!wave_.has_entered(tile)) return;
    budget.spend(Tiling::side * Tiling::side / 4);
    if (wanted == whole) {
      decode_tile(planes, tile, out + index_in(part, corner),
                  static_cast<std::size_t>(part.width()));
      return;
    }
    std::array<std::int32_t, Tiling::side * Tiling::side> levels;
    decode_tile(planes, tile, levels.data(), Tiling::side);
    for (Square first{wanted.min_x, wanted.min_y}; first.y <= wanted.max_y; ++first.y) {
      std::copy_n(&levels[index_in(whole, first)], wanted.width(), out + index_in(part, first));
    }
  });
}

}  // namespace knightpath::search
