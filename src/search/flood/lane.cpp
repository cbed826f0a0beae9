// A wave in a narrow lane, where a whole tile's work would reach only a square or two. It goes on
// square by square, in the same planes.
#include <algorithm>
#include <bit>

#include "search/flood/wave.hpp"

namespace knightpath::search {

void Wave::prepare_hops() {
  constexpr auto width = static_cast<std::int64_t>(Tiling::side);
  const auto column_words = static_cast<std::int64_t>(grid_.tiling().stride()) * width;
  const auto plane_words = static_cast<std::int64_t>(grid_.tiling().words());
  for_each_square({0, width - 1, 0, 1}, [&](Square place) {
    const auto [x, colour] = place;
    for (const auto [dx, dy] : piece_.jumps()) {
      const auto column = static_cast<std::size_t>(floor_mod(x + dx, width));
      const std::int64_t new_colour = floor_mod(colour + dx + dy, 2);
      hops_.push_back(
          {static_cast<std::ptrdiff_t>((new_colour - colour) * plane_words +
                                       floor_div(x + dx, width) * column_words + dy),
           static_cast<std::uint16_t>(1U << (column / 2)), static_cast<std::uint16_t>(new_colour),
           static_cast<std::uint32_t>(first_hop(static_cast<std::size_t>(new_colour), column))});
    }
  });
  lane_.resize(2 * widest_lane * piece_.jumps().size());
}

bool Wave::advance_and_seek_lane(ProgressMeter& meter, const Extras& extras) {
  if (hops_.empty()) prepare_hops();
  std::array<Spot, widest_lane / 2> spots;
  std::size_t count = 0;
  const bool has_touched = advance_and_show(
      meter, extras, [&](std::size_t tile, std::size_t colour, const TileRows& rows) {
        for (std::size_t row = 0; row < rows.size() && count <= spots.size(); ++row) {
          for (unsigned bits = rows[row]; bits != 0; bits &= bits - 1, ++count) {
            if (count >= spots.size()) continue;
            const auto column =
                2 * static_cast<std::size_t>(std::countr_zero(bits)) + (colour + row) % 2;
            spots[count] = {grid_.plane(colour) + tile * Tiling::side + row,
                            &hops_[first_hop(colour, column)]};
          }
        }
      });
  if (count > spots.size()) return has_touched;
  std::copy_n(spots.begin(), count, lane_.begin());
  lane_size_ = count;
  // The tiles that were listed for the next level are free to be listed again.
  for (const std::uint32_t tile : std::span(lists_[(level_ + 1) % 2], std::exchange(pending_, 0)))
    listed_for_[tile] = level_;
  return has_touched;
}

bool Wave::advance_in_lane(ProgressMeter& meter, std::uint32_t last_level, const Extras& extras) {
  constexpr std::uint32_t most_levels = 1024;
  const std::uint32_t end = std::min(last_level, level_ + most_levels);
  meter.advance(end - level_);

  // Local copies, which the stores below cannot be taken to change.
  const PlanePair open{grid_.plane(0), grid_.plane(1)};
  const PlanePair goal =
      extras.goal != nullptr ? extras.goal->reached(extras.goal->level_ % 2) : PlanePair{};
  const std::span<Planes> level_bits = extras.level_bits;
  const std::size_t jumps = piece_.jumps().size();
  const Hop* const hops = hops_.data();
  const std::array<std::uint16_t*, 4> planes{reached_[0][0].data(), reached_[0][1].data(),
                                             reached_[1][0].data(), reached_[1][1].data()};
  Spot* spots = lane_.data();
  Spot* next_spots = spots + lane_.size() / 2;
  std::size_t size = lane_size_;
  std::uint32_t level = level_;
  unsigned touched = 0;
  // Mostly the only one, so it does not go by way of memory.
  Spot newest = spots[size - 1];

  const auto land = [&](const std::uint16_t* open_word, const Hop& hop) {
    const auto word = static_cast<std::size_t>(open_word - open[hop.colour]);
    const std::uint16_t bit = hop.bit;
    std::uint16_t* const reached = planes[level % 2 * 2 + hop.colour];
    if ((reached[word] & bit) != 0) return;
    const std::uint16_t* const earlier = planes[(1 - level % 2) * 2 + hop.colour];
    if (earlier != nullptr && (earlier[word] & bit) != 0) return;
    next_spots[size++] = newest = {open_word, hops + hop.onward};
    if (goal[hop.colour] != nullptr) touched |= goal[hop.colour][word] & bit;
    for (std::uint32_t bits = level_bits.empty() ? 0 : level / 2; bits != 0; bits &= bits - 1) {
      level_bits[static_cast<std::size_t>(std::countr_zero(bits))][hop.colour][word] |= bit;
      listed_for_[word / Tiling::side] = level;
    }
    reached[word] |= bit;
  };
  for (; level < end && touched == 0 && size != 0 && size <= widest_lane;
       std::swap(spots, next_spots)) {
    ++level;
    Spot spot = newest;
    for (std::size_t left = std::exchange(size, 0);; spot = spots[left - 1]) {
#pragma GCC unroll 8
      for (const Hop& hop : std::span(spot.hops, jumps)) {
        if ((spot.word[hop.words] & hop.bit) != 0) [[unlikely]] {
          land(spot.word + hop.words, hop);
        }
      }
      if (--left == 0) break;
    }
  }
  level_ = level;
  lane_size_ = size <= widest_lane ? size : 0;
  if (spots != lane_.data()) std::copy_n(spots, lane_size_, lane_.data());
  if (size > widest_lane) {
    for (const Spot& spot : std::span(spots, size))
      list_tiles_round(static_cast<std::size_t>(spot.word - open[0]) % grid_.tiling().words());
  }
  return touched != 0;
}

}  // namespace knightpath::search
