#include "search/flood/kernels.hpp"

#include <bit>

#include "board/open_grid.hpp"
#include "support/arithmetic.hpp"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/flood/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace knightpath::search::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t side = Tiling::side;
constexpr int word_bits = 16;
static_assert(longest_flood_jump <= Tiling::margin);

// One lane is one row of a tile.
using Tag = hn::CappedTag<std::uint16_t, side>;
using Rows = hn::Vec<Tag>;

/// Loaded from `colour + row`, this is all ones in the rows where that colour has odd x.
constexpr auto odd_x_rows = [] {
  std::array<std::uint16_t, side + 1> rows{};
  for (std::size_t row = 1; row < rows.size(); row += 2) rows[row] = 0xFFFF;
  return rows;
}();

/// Bit i of the result is bit i + `shift` of the row made of three adjacent words.
HWY_INLINE Rows slide(Rows left, Rows centre, Rows right, int shift) {
  if (shift == 0) return centre;
  if (shift > 0) {
    return hn::Or(hn::ShiftRightSame(centre, shift), hn::ShiftLeftSame(right, word_bits - shift));
  }
  return hn::Or(hn::ShiftLeftSame(centre, -shift), hn::ShiftRightSame(left, word_bits + shift));
}

/// The squares that are a jump of (±dx,±dy) from a source.
HWY_INLINE Rows landings(const std::uint16_t* sources, std::size_t column_words, int dx, int dy,
                         Rows odd_x) {
  const Tag d;
  const auto above_or_below = [&](const std::uint16_t* words) HWY_ATTR {
    return hn::Or(hn::LoadU(d, words - dy), hn::LoadU(d, words + dy));
  };
  const Rows left = above_or_below(sources - column_words);
  const Rows centre = above_or_below(sources);
  const Rows right = above_or_below(sources + column_words);
  // Square x is bit x / 2, so an odd dx slides a row by an amount that depends on the parity of x.
  const auto either_side = [&](int x) HWY_ATTR {
    return hn::Or(slide(left, centre, right, floor_div(x - dx, 2)),
                  slide(left, centre, right, floor_div(x + dx, 2)));
  };
  if (!is_odd(dx)) return either_side(0);
  return hn::Or(hn::And(odd_x, either_side(1)), hn::AndNot(odd_x, either_side(0)));
}

/// The squares that are `jump` on from one set in the plane.
HWY_INLINE Rows moved(const std::uint16_t* words, std::size_t column_words, Offset jump,
                      Rows odd_x) {
  const Tag d;
  const std::uint16_t* row = words - jump.dy;
  const auto dx = static_cast<int>(jump.dx);
  const Rows left = hn::LoadU(d, row - column_words);
  const Rows centre = hn::LoadU(d, row);
  const Rows right = hn::LoadU(d, row + column_words);
  const Rows to_even_x = slide(left, centre, right, -dx >> 1);
  if (!is_odd(dx)) return to_even_x;
  return hn::Or(hn::And(odd_x, slide(left, centre, right, (1 - dx) >> 1)),
                hn::AndNot(odd_x, to_even_x));
}

/// The squares of a colour that are a move of any piece from a source.
HWY_INLINE Rows landings_of_any(const LevelRun& run, const PlanePair& sources, std::size_t colour,
                                std::size_t word, Rows odd_x) {
  const auto from = [&](const PlanePair& planes, Offset jump) HWY_ATTR {
    return moved(planes[colour ^ (is_odd(jump.dx + jump.dy) ? 1 : 0)] + word, run.stride * side,
                 jump, odd_x);
  };
  const std::span<const Offset> jumps = run.piece->jumps();
  const std::span<const Offset> passed = run.piece->passed_squares();
  Rows landed = hn::Zero(Tag());
  for (std::size_t way = 0; way < jumps.size(); ++way) {
    Rows rows = from(sources, jumps[way]);
    if (!passed.empty()) {
      rows = hn::And(
          rows, from(run.open, {jumps[way].dx - passed[way].dx, jumps[way].dy - passed[way].dy}));
    }
    landed = hn::Or(landed, rows);
  }
  return landed;
}

/// Two bits for each row: whether its left half is empty, and whether its right half is.
HWY_INLINE std::uint64_t empty_halves(Rows rows) {
#if HWY_TARGET == HWY_SCALAR
  return ((hn::GetLane(rows) & 0xFFU) == 0 ? 1U : 0U) | (hn::GetLane(rows) >> 8U == 0 ? 2U : 0U);
#else
  const hn::Repartition<std::uint8_t, Tag> bytes;
  std::uint64_t bits = 0;
  hn::StoreMaskBits(bytes, hn::Eq(hn::BitCast(bytes, rows), hn::Zero(bytes)),
                    reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
#endif
}

HWY_INLINE void merge_into(std::uint16_t* words, Rows rows) {
  hn::StoreU(hn::Or(hn::LoadU(Tag(), words), rows), Tag(), words);
}

using TileRows = std::array<std::uint16_t, side>;

/// Lists the tiles within `margin` of a tile's new squares.
HWY_INLINE void list_tiles_near(const TileRows& fresh, std::size_t tile, std::size_t stride,
                                int margin, TileList& next) {
  const Tag d;
  const int bits = (margin + 1) / 2;
  const Rows edge_bits =
      hn::Set(d, static_cast<std::uint16_t>(((1U << bits) - 1) | ~(0xFFFFU >> bits)));
  std::uint64_t empty = 0;
  std::uint64_t empty_at_edge = 0;
  for (std::size_t row = 0; row < side; row += hn::Lanes(d)) {
    const Rows rows = hn::Load(d, &fresh[row]);
    empty |= empty_halves(rows) << (2 * row);
    empty_at_edge |= empty_halves(hn::And(rows, edge_bits)) << (2 * row);
  }
  const auto list_column = [&](std::size_t middle, std::uint64_t rows) {
    if (rows == 0) return;
    next.add_if(rows << (64 - 2 * margin) != 0, middle - 1);
    next.add_if(true, middle);
    next.add_if(rows >> (64 - 2 * margin) != 0, middle + 1);
  };
  constexpr std::uint64_t left_halves = 0x5555555555555555U;
  list_column(tile - stride, ~empty_at_edge & left_halves);
  list_column(tile, ~empty);
  list_column(tile + stride, ~empty_at_edge & ~left_halves);
}

/// The part of one level that lands on one colour. `landings_at` takes the index of a word and
/// `odd_x`, and `take_fresh` a tile and its new squares. Returns whether one is a goal.
template <class Landings, class TakeFresh>
HWY_INLINE bool run_level(const LevelRun& run, std::uint32_t level, std::size_t colour,
                          Landings landings_at, TakeFresh take_fresh) {
  // Copies, which the compiler can keep in registers across the stores below.
  const std::uint16_t* const odd_x = &odd_x_rows[colour];
  std::uint16_t* const reached = run.reached[level % 2][colour].data();
  const std::uint16_t* const earlier = run.reached[1 - level % 2][colour].data();
  const std::uint16_t* const goal = run.goal[colour];
  const std::uint16_t* const open = run.open[colour];
  std::array<std::uint16_t*, 32> copies;
  std::size_t copy_count = 0;
  for (std::uint32_t bits = bits_of_level(level, run.level_bits); bits != 0; bits &= bits - 1) {
    copies[copy_count++] =
        run.level_bits[static_cast<std::size_t>(std::countr_zero(bits))][colour].data();
  }

  const Tag d;
  Rows goals_met = hn::Zero(d);
  for (const std::size_t tile : run.tiles) {
    HWY_ALIGN TileRows fresh;
#pragma GCC unroll 2
    for (std::size_t row = 0; row < side; row += hn::Lanes(d)) {
      const std::size_t word = tile * side + row;
      const Rows before = hn::Load(d, reached + word);
      Rows landed = hn::And(landings_at(word, hn::LoadU(d, odd_x + row)), hn::Load(d, open + word));
      if (earlier != nullptr) landed = hn::AndNot(hn::Load(d, earlier + word), landed);
      landed = hn::AndNot(before, landed);
      hn::Store(hn::Or(before, landed), d, reached + word);
      hn::Store(landed, d, &fresh[row]);
      if (goal != nullptr) goals_met = hn::Or(goals_met, hn::And(landed, hn::Load(d, goal + word)));
    }
    for (std::uint16_t* copy : std::span(copies.data(), copy_count)) {
      for (std::size_t row = 0; row < side; row += hn::Lanes(d)) {
        merge_into(copy + tile * side + row, hn::Load(d, &fresh[row]));
      }
    }
    take_fresh(tile, fresh);
  }
  return !hn::AllTrue(d, hn::Eq(goals_met, hn::Zero(d)));
}

/// `landings_from` takes the sources and the colour to land on, and gives a `landings_at`.
template <class LandingsFrom>
HWY_INLINE std::uint32_t run_levels(const LevelRun& run, TileList& shared_next,
                                    LandingsFrom landings_from) {
  for (std::uint32_t level = run.first_level; level <= run.last_level; ++level) {
    for (std::size_t colour = 0; colour < 2; ++colour) {
      if (run.reached[level % 2][colour].data() == nullptr) continue;
      const auto landings_at = landings_from(view_of(run.reached[1 - level % 2]), colour);
      if (level != run.last_level) {
        if (run_level(run, level, colour, landings_at, [](std::size_t, const TileRows&) {})) {
          return level;
        }
        continue;
      }
      TileList next = shared_next;
      const auto list =
          [&next, stride = run.stride, margin = run.margin](std::size_t tile, const TileRows& fresh)
              HWY_ATTR { list_tiles_near(fresh, tile, stride, margin, next); };
      if (run_level(run, level, colour, landings_at, list)) return level;
      shared_next.size = next.size;
    }
  }
  return 0;
}

HWY_INLINE std::uint32_t run_leaper(const LevelRun& run, TileList& next, int a, int b) {
  const std::size_t column_words = run.stride * side;
  return run_levels(run, next, [=](const PlanePair& planes, std::size_t colour) HWY_ATTR {
    const std::uint16_t* const sources = planes[colour ^ (is_odd(a + b) ? 1 : 0)];
    return [=](std::size_t word, Rows odd_x) HWY_ATTR {
      return hn::Or(landings(sources + word, column_words, a, b, odd_x),
                    landings(sources + word, column_words, b, a, odd_x));
    };
  });
}

/// It is compiled with its shifts known.
HWY_NOINLINE HWY_FLATTEN std::uint32_t run_knight(const LevelRun& run, TileList& next) {
  return run_leaper(run, next, knight.a(), knight.b());
}

HWY_NOINLINE HWY_FLATTEN std::uint32_t run_other_piece(const LevelRun& run, TileList& next) {
  if (run.leaper != nullptr) return run_leaper(run, next, run.leaper->a(), run.leaper->b());
  return run_levels(run, next, [&run](const PlanePair& sources, std::size_t colour) HWY_ATTR {
    return [&run, sources, colour](std::size_t word, Rows odd_x)
               HWY_ATTR { return landings_of_any(run, sources, colour, word, odd_x); };
  });
}

/// Behind the wave, and in walls, there is nothing left to reach.
HWY_INLINE void drop_full_tiles(const LevelRun& run, TileList& list) {
  const Tag d;
  const std::array reached{view_of(run.reached[0]), view_of(run.reached[1])};
  std::size_t kept = 0;
  for (const std::uint32_t tile : std::span(list.tiles, list.size)) {
    Rows unreached = hn::Zero(d);
    for (std::size_t colour = 0; colour < 2; ++colour) {
      for (std::size_t word = tile * side; word < (tile + 1) * side; word += hn::Lanes(d)) {
        Rows rows = hn::Load(d, run.open[colour] + word);
        for (const PlanePair& planes : reached) {
          if (planes[colour] != nullptr)
            rows = hn::AndNot(hn::Load(d, planes[colour] + word), rows);
        }
        unreached = hn::Or(unreached, rows);
      }
    }
    list.tiles[kept] = tile;
    kept += hn::AllTrue(d, hn::Eq(unreached, hn::Zero(d))) ? 0U : 1U;
  }
  list.size = kept;
}

std::uint32_t levels(const LevelRun& run, TileList& next) {
  const bool is_knight = run.leaper != nullptr && *run.leaper == knight;
  const std::uint32_t level = is_knight ? run_knight(run, next) : run_other_piece(run, next);
  if (run.last_level != run.first_level) drop_full_tiles(run, next);
  return level;
}

/// One tile of a plane, by colour.
using TilePair = PlanePair;
using TileBytes = std::array<std::uint8_t, side * side>;

/// Levels are put together in bytes, this many bits at a time. The eighth says "not reached".
constexpr std::size_t bits_at_once = 7;

HWY_INLINE TilePair tile_of(const PlanePair& planes, std::size_t tile) {
  static constexpr std::array<std::uint16_t, side> nothing{};
  const auto in = [tile](const std::uint16_t* plane) {
    return plane == nullptr ? nothing.data() : plane + tile * side;
  };
  return {in(planes[0]), in(planes[1])};
}

HWY_INLINE bool are_equal(const TilePair& one, const TilePair& other) {
  const Tag d;
  Rows difference = hn::Zero(d);
  for (std::size_t colour = 0; colour < 2; ++colour) {
    for (std::size_t row = 0; row < side; row += hn::Lanes(d)) {
      difference = hn::Or(
          difference, hn::Xor(hn::LoadU(d, one[colour] + row), hn::LoadU(d, other[colour] + row)));
    }
  }
  return hn::AllTrue(d, hn::Eq(difference, hn::Zero(d)));
}

/// Exchanges the bits of `high` that are in `mask` with those of `low` that are `Gap` places up.
template <int Gap>
HWY_INLINE void exchange_bits(Rows& low, Rows& high, std::uint16_t mask) {
  const Rows change = hn::And(hn::Xor(hn::ShiftRight<Gap>(low), high), hn::Set(Tag(), mask));
  high = hn::Xor(high, change);
  low = hn::Xor(low, hn::ShiftLeft<Gap>(change));
}

/// Gives each square a byte made of its bit in each plane, or all ones if it is not reached. Eight
/// bytes, one from each plane, are a matrix of bits, and three rounds of exchanges transpose it.
/// The result is in order of x % 16, then of row, then of x / 16.
HWY_INLINE void gather_bits(const std::array<TilePair, bits_at_once>& planes,
                            const TilePair& reached, std::uint16_t* out) {
  const Tag d;
  for (std::size_t odd = 0; odd < 2; ++odd) {
    for (std::size_t row = 0; row < side; row += hn::Lanes(d)) {
      const auto is_colour_1 = hn::MaskFromVec(hn::LoadU(d, &odd_x_rows[odd + row]));
      const auto load = [&](const TilePair& tile) HWY_ATTR {
        return hn::IfThenElse(is_colour_1, hn::LoadU(d, tile[1] + row),
                              hn::LoadU(d, tile[0] + row));
      };
      const Rows unreached = hn::Not(load(reached));
      const auto bit = [&](std::size_t number)
                           HWY_ATTR { return hn::Or(load(planes[number]), unreached); };
      // Some instruction sets cannot keep vectors in an array.
      Rows v0 = bit(0);
      Rows v1 = bit(1);
      Rows v2 = bit(2);
      Rows v3 = bit(3);
      Rows v4 = bit(4);
      Rows v5 = bit(5);
      Rows v6 = bit(6);
      Rows v7 = unreached;
      const auto within_four = [](Rows& first, Rows& second, Rows& third, Rows& fourth) HWY_ATTR {
        exchange_bits<1>(first, second, 0x5555);
        exchange_bits<1>(third, fourth, 0x5555);
        exchange_bits<2>(first, third, 0x3333);
        exchange_bits<2>(second, fourth, 0x3333);
      };
      within_four(v0, v1, v2, v3);
      within_four(v4, v5, v6, v7);
      const auto finish = [&](std::size_t number, Rows& low, Rows& high) HWY_ATTR {
        exchange_bits<4>(low, high, 0x0F0F);
        hn::StoreU(low, d, out + (2 * number + odd) * side + row);
        hn::StoreU(high, d, out + (2 * (number + 4) + odd) * side + row);
      };
      finish(0, v0, v4);
      finish(1, v1, v5);
      finish(2, v2, v6);
      finish(3, v3, v7);
    }
  }
}

/// Deals the four quarters together, so the top two bits of each byte's index become the lowest.
HWY_INLINE void interleave_quarters(const std::uint8_t* bytes, TileBytes& out) {
  constexpr std::size_t quarter = side * side / 4;
  const hn::CappedTag<std::uint8_t, 2 * side> d;
  for (std::size_t at = 0; at < quarter; at += hn::Lanes(d)) {
    hn::StoreInterleaved4(hn::LoadU(d, bytes + at), hn::LoadU(d, bytes + quarter + at),
                          hn::LoadU(d, bytes + 2 * quarter + at),
                          hn::LoadU(d, bytes + 3 * quarter + at), d, &out[4 * at]);
  }
}

/// Widens the bytes, and stores what `combine` makes of them and the address of their cells.
template <class Combine>
HWY_INLINE void store_levels(const TileBytes& bytes, std::int32_t* out, std::size_t pitch,
                             Combine combine) {
  const hn::CappedTag<std::int32_t, side> d;
  const hn::Rebind<std::int8_t, decltype(d)> narrow;
  const auto* const signed_bytes = reinterpret_cast<const std::int8_t*>(bytes.data());
  for (std::size_t row = 0; row < side; ++row) {
    for (std::size_t x = 0; x < side; x += hn::Lanes(d)) {
      std::int32_t* const cells = out + row * pitch + x;
      const auto wide = hn::PromoteTo(d, hn::LoadU(narrow, signed_bytes + row * side + x));
      hn::StoreU(combine(wide, cells), d, cells);
    }
  }
}

void decode(const LevelPlanes& planes, std::size_t tile, std::int32_t* out, std::size_t pitch) {
  const auto plane_of_bit = [&](std::size_t bit) {
    if (bit > planes.bits.size()) return tile_of({}, tile);
    return tile_of(bit == 0 ? planes.reached[1] : view_of(planes.bits[bit - 1]), tile);
  };
  HWY_ALIGN std::array<std::array<std::uint16_t, side>, 2> reached_rows{};
  for (const PlanePair& pair : planes.reached) {
    for (std::size_t colour = 0; colour < 2; ++colour) {
      for (std::size_t row = 0; row < side; row += hn::Lanes(Tag())) {
        merge_into(&reached_rows[colour][row], hn::LoadU(Tag(), tile_of(pair, tile)[colour] + row));
      }
    }
  }
  const TilePair reached{reached_rows[0].data(), reached_rows[1].data()};

  // A tile spans few levels, so its high bits are mostly the same all over it.
  std::int32_t common = 0;
  std::size_t varying_bits = bits_at_once;
  for (std::size_t bit = bits_at_once; bit <= planes.bits.size(); ++bit) {
    if (are_equal(plane_of_bit(bit), reached)) {
      common |= std::int32_t{1} << bit;
    } else if (!are_equal(plane_of_bit(bit), tile_of({}, tile))) {
      varying_bits = bit + 1;
    }
  }

  const hn::CappedTag<std::int32_t, side> d;
  using Cells = hn::Vec<decltype(d)>;
  for (std::size_t first_bit = 0; first_bit < varying_bits; first_bit += bits_at_once) {
    std::array<TilePair, bits_at_once> bits;
    for (std::size_t bit = 0; bit < bits.size(); ++bit) bits[bit] = plane_of_bit(first_bit + bit);
    HWY_ALIGN std::array<std::uint16_t, side * side / 2> by_column;
    HWY_ALIGN TileBytes halfway;
    HWY_ALIGN TileBytes by_row;
    gather_bits(bits, reached, by_column.data());
    interleave_quarters(reinterpret_cast<const std::uint8_t*>(by_column.data()), halfway);
    interleave_quarters(halfway.data(), by_row);
    if (first_bit == 0) {
      store_levels(by_row, out, pitch, [&](Cells low, const std::int32_t* /*cells*/) HWY_ATTR {
        return hn::Or(low, hn::Set(d, common));
      });
      continue;
    }
    store_levels(by_row, out, pitch, [&](Cells high, const std::int32_t* cells) HWY_ATTR {
      return hn::Or(hn::LoadU(d, cells), hn::ShiftLeftSame(high, static_cast<int>(first_bit)));
    });
  }
}

}  // namespace
}  // namespace knightpath::search::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace knightpath::search {

HWY_EXPORT(levels);
HWY_EXPORT(decode);

std::uint32_t flood_levels(const LevelRun& run, TileList& next) {
  return HWY_DYNAMIC_DISPATCH(levels)(run, next);
}

void decode_tile(const LevelPlanes& planes, std::size_t tile, std::int32_t* out,
                 std::size_t pitch) {
  HWY_DYNAMIC_DISPATCH(decode)(planes, tile, out, pitch);
}

}  // namespace knightpath::search
#endif
