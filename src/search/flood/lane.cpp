// A wave in a narrow lane, where a whole tile's work would reach only a square or two. It goes on
// square by square, in the same planes.
#include <algorithm>
#include <bit>
#include <type_traits>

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
  for (const std::uint32_t tile : std::span(lists_[(level_ + 1) % 2], std::exchange(pending_, 0))) {
    listed_for_[tile] = level_;
  }
  return has_touched;
}

/// Levels taken square by square. It copies what it needs of the wave, so that the compiler knows
/// that setting a square changes none of it.
class Wave::LaneWalk {
 public:
  LaneWalk(Wave& wave, const Extras& extras)
      : level(wave.level_),
        spots(wave.lane_.data()),
        size(wave.lane_size_),
        next_spots_(spots + wave.lane_.size() / 2),
        newest_(spots[size - 1]),
        open_{wave.grid_.plane(0), wave.grid_.plane(1)},
        goal_(extras.goal != nullptr ? extras.goal->reached(extras.goal->level_ % 2) : PlanePair{}),
        reached_{wave.reached_[0][0].data(), wave.reached_[0][1].data(), wave.reached_[1][0].data(),
                 wave.reached_[1][1].data()},
        level_bits_(extras.level_bits),
        listed_for_(wave.listed_for_),
        hops_(wave.hops_.data()) {}

  /// `jumps` is their number; as a constant, it lets the loop over them unroll.
  template <class Number>
  void run_until(std::uint32_t last_level, Number jumps) {
    for (; level < last_level && touched == 0 && size != 0 && size <= widest_lane;
         std::swap(spots, next_spots_)) {
      ++level;
      Spot spot = newest_;
      for (std::size_t left = std::exchange(size, 0);; spot = spots[left - 1]) {
        for (std::size_t way = 0; way < std::size_t{jumps}; ++way) {
          const Hop& hop = spot.hops[way];
          if ((spot.word[hop.words] & hop.bit) != 0) land(spot.word + hop.words, hop);
        }
        if (--left == 0) break;
      }
    }
  }

  std::uint32_t level;
  Spot* spots;
  std::size_t size;
  unsigned touched = 0;

 private:
  [[gnu::always_inline]] void land(const std::uint16_t* open_word, const Hop& hop) {
    const auto word = static_cast<std::size_t>(open_word - open_[hop.colour]);
    const std::uint16_t bit = hop.bit;
    std::uint16_t* const reached = reached_[level % 2 * 2 + hop.colour];
    if ((reached[word] & bit) != 0) return;
    const std::uint16_t* const earlier = reached_[(1 - level % 2) * 2 + hop.colour];
    if (earlier != nullptr && (earlier[word] & bit) != 0) return;
    reached[word] |= bit;
    next_spots_[size++] = newest_ = {open_word, hops_ + hop.onward};
    if (goal_[hop.colour] != nullptr) touched |= goal_[hop.colour][word] & bit;
    if (level_bits_.empty()) return;
    listed_for_[word / Tiling::side] = level;
    for (std::uint32_t bits = level / 2; bits != 0; bits &= bits - 1) {
      level_bits_[static_cast<std::size_t>(std::countr_zero(bits))][hop.colour][word] |= bit;
    }
  }

  Spot* next_spots_;
  /// The last of `spots`. It is mostly the only one, and so does not go by way of memory.
  Spot newest_;
  PlanePair open_;
  PlanePair goal_;
  /// By parity, then colour.
  std::array<std::uint16_t*, 4> reached_;
  std::span<Planes> level_bits_;
  std::uint32_t* listed_for_;
  const Hop* hops_;
};

bool Wave::advance_in_lane(ProgressMeter& meter, std::uint32_t last_level, const Extras& extras) {
  constexpr std::uint32_t most_levels = 1024;
  const std::uint32_t end = std::min(last_level, level_ + most_levels);
  meter.advance(end - level_);
  LaneWalk walk(*this, extras);
  if (piece_.jumps().size() == 8) {
    walk.run_until(end, std::integral_constant<std::size_t, 8>{});
  } else {
    walk.run_until(end, piece_.jumps().size());
  }
  level_ = walk.level;
  lane_size_ = walk.size <= widest_lane ? walk.size : 0;
  if (walk.spots != lane_.data()) std::copy_n(walk.spots, lane_size_, lane_.data());
  for (const Spot& spot : std::span(walk.spots, walk.size - lane_size_)) {
    list_tiles_round(static_cast<std::size_t>(spot.word - grid_.plane(0)) % grid_.tiling().words());
  }
  return walk.touched != 0;
}

}  // namespace knightpath::search
