#include "search/flood/kernels.hpp"

#include "board/open_grid.hpp"
#include "support/arithmetic.hpp"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/flood/kernels.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace knightpath::search::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t side = Tiling::side;
constexpr int word_bits = 16;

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

/// The squares that are a move of any piece from a source.
HWY_INLINE Rows landings_of_any(const LevelWork& work, std::size_t word, Rows odd_x) {
  const auto from = [&](const PlanePair& planes, Offset jump) HWY_ATTR {
    const std::size_t colour = work.colour ^ (is_odd(jump.dx + jump.dy) ? 1 : 0);
    return moved(planes[colour] + word, work.stride * side, jump, odd_x);
  };
  const std::span<const Offset> jumps = work.piece->jumps();
  const std::span<const Offset> passed = work.piece->passed_squares();
  Rows landed = hn::Zero(Tag());
  for (std::size_t way = 0; way < jumps.size(); ++way) {
    Rows rows = from(work.sources, jumps[way]);
    if (!passed.empty()) {
      rows = hn::And(
          rows, from(work.open, {jumps[way].dx - passed[way].dx, jumps[way].dy - passed[way].dy}));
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

/// `landings_at` takes the index of a word and `odd_x`; b is the piece's reach.
template <class Landings>
HWY_INLINE bool run_level(const LevelWork& shared_work, TileList& shared_next, int b,
                          Landings landings_at) {
  // Copies, which the compiler can keep in registers across the stores below.
  const LevelWork work = shared_work;
  TileList next = shared_next;
  const std::uint16_t* const open = work.open[work.colour];
  const std::uint16_t* const earlier = work.sources[work.colour];

  const Tag d;
  constexpr std::uint64_t left_halves = 0x5555555555555555U;
  const std::uint64_t low_rows = (std::uint64_t{1} << (2 * b)) - 1;
  const std::uint64_t high_rows = ~(~std::uint64_t{0} >> (2 * b));
  const Rows edge_bits = hn::Set(
      d, static_cast<std::uint16_t>(((1U << ((b + 1) / 2)) - 1) | ~(0xFFFFU >> ((b + 1) / 2))));
  const auto wake_column = [&](std::size_t tile, std::uint64_t rows) {
    next.add_if((rows & low_rows) != 0, tile - 1);
    next.add_if(rows != 0, tile);
    next.add_if((rows & high_rows) != 0, tile + 1);
  };

  Rows goals_met = hn::Zero(d);
  for (const std::size_t tile : work.tiles) {
    std::uint64_t empty = 0;
    std::uint64_t empty_at_edge = 0;
#pragma GCC unroll 2
    for (std::size_t row = 0; row < side; row += hn::Lanes(d)) {
      const std::size_t word = tile * side + row;
      const Rows landed = landings_at(word, hn::LoadU(d, &odd_x_rows[work.colour + row]));
      Rows fresh =
          hn::AndNot(hn::LoadU(d, work.reached + word), hn::And(landed, hn::LoadU(d, open + word)));
      if (earlier != nullptr) fresh = hn::AndNot(hn::LoadU(d, earlier + word), fresh);
      merge_into(work.reached + word, fresh);
      for (std::uint16_t* copy : work.copies) merge_into(copy + word, fresh);
      if (work.goal != nullptr) {
        goals_met = hn::Or(goals_met, hn::And(fresh, hn::LoadU(d, work.goal + word)));
      }
      empty |= empty_halves(fresh) << (2 * row);
      empty_at_edge |= empty_halves(hn::And(fresh, edge_bits)) << (2 * row);
    }
    wake_column(tile - work.stride, ~empty_at_edge & left_halves);
    wake_column(tile, ~empty);
    wake_column(tile + work.stride, ~empty_at_edge & ~left_halves);
  }
  shared_next = next;
  return !hn::AllTrue(d, hn::Eq(goals_met, hn::Zero(d)));
}

HWY_INLINE bool run_leaper_level(const LevelWork& work, TileList& next, int a, int b) {
  const std::uint16_t* const sources = work.sources[work.colour ^ (is_odd(a + b) ? 1 : 0)];
  const std::size_t column_words = work.stride * side;
  return run_level(work, next, b, [=](std::size_t word, Rows odd_x) HWY_ATTR {
    return hn::Or(landings(sources + word, column_words, a, b, odd_x),
                  landings(sources + word, column_words, b, a, odd_x));
  });
}

bool level(const LevelWork& work, TileList& next) {
  const std::optional<Leaper> leaper = work.piece->leaper();
  // The first call is compiled with its shifts known.
  if (leaper == knight) return run_leaper_level(work, next, knight.a(), knight.b());
  if (leaper) return run_leaper_level(work, next, leaper->a(), leaper->b());
  return run_level(work, next, static_cast<int>(work.piece->reach()),
                   [&work](std::size_t word, Rows odd_x)
                       HWY_ATTR { return landings_of_any(work, word, odd_x); });
}

/// A tile with both colours, as its left 16 columns and its right 16. A word has the even x of a
/// row in its low byte and the odd x in its high byte.
using TileHalves = std::array<std::array<std::uint16_t, side>, 2>;

constexpr auto bit_of_x = [] {
  std::array<std::uint16_t, word_bits> bits{};
  for (std::size_t x = 0; x < bits.size(); ++x) {
    bits[x] = static_cast<std::uint16_t>(1U << (x / 2 + x % 2 * 8));
  }
  return bits;
}();

HWY_INLINE void add_squares(TileHalves& halves, const PlanePair& planes, std::size_t tile) {
  const Tag d;
  const Rows low_byte = hn::Set(d, 0xFF);
  for (std::size_t row = 0; row < side; row += hn::Lanes(d)) {
    const auto load = [&](const std::uint16_t* plane) HWY_ATTR {
      return plane == nullptr ? hn::Zero(d) : hn::LoadU(d, plane + tile * side + row);
    };
    // Colour 0 has the even x in even rows, and the odd x in odd ones.
    const Rows swap =
        hn::And(hn::Xor(load(planes[0]), load(planes[1])), hn::LoadU(d, &odd_x_rows[row]));
    const Rows even = hn::Xor(load(planes[0]), swap);
    const Rows odd = hn::Xor(load(planes[1]), swap);
    merge_into(&halves[0][row], hn::Or(hn::And(even, low_byte), hn::ShiftLeft<8>(odd)));
    merge_into(&halves[1][row], hn::Or(hn::ShiftRight<8>(even), hn::AndNot(low_byte, odd)));
  }
}

HWY_INLINE bool are_equal(const TileHalves& one, const TileHalves& other) {
  const Tag d;
  Rows difference = hn::Zero(d);
  for (std::size_t half = 0; half < 2; ++half) {
    for (std::size_t row = 0; row < side; row += hn::Lanes(d)) {
      difference = hn::Or(difference,
                          hn::Xor(hn::LoadU(d, &one[half][row]), hn::LoadU(d, &other[half][row])));
    }
  }
  return hn::AllTrue(d, hn::Eq(difference, hn::Zero(d)));
}

/// Levels are put together in 16-bit lanes, which halves the work, this many bits at a time.
constexpr std::size_t bits_at_once = 15;

/// For each square, the number made of `bits_at_once` bits of its level, from `first_bit` up, or
/// -1.
HWY_INLINE void decode_bits(const LevelPlanes& planes, std::size_t tile, std::size_t first_bit,
                            std::int16_t* levels) {
  TileHalves reached{};
  for (const PlanePair& pair : planes.reached) add_squares(reached, pair, tile);

  // A tile spans few levels, so most high bits are the same all over it.
  std::array<TileHalves, bits_at_once> varying;
  std::array<std::uint16_t, bits_at_once> weights;
  std::size_t count = 0;
  std::uint16_t constant = 0;
  for (std::size_t bit = first_bit; bit <= planes.bits.size() && bit < first_bit + bits_at_once;
       ++bit) {
    varying[count] = {};
    add_squares(varying[count], bit == 0 ? planes.reached[1] : planes.bits[bit - 1], tile);
    weights[count] = static_cast<std::uint16_t>(1U << (bit - first_bit));
    if (are_equal(varying[count], reached)) {
      constant |= weights[count];
    } else if (!are_equal(varying[count], {})) {
      ++count;
    }
  }

  // Four rows at a time, so that the loop over the planes is shared among them.
  const hn::CappedTag<std::uint16_t, word_bits> d;
  const hn::RebindToSigned<decltype(d)> signed_d;
  for (std::size_t x = 0; x < side; x += hn::Lanes(d)) {
    const auto bits = hn::LoadU(d, &bit_of_x[x % word_bits]);
    const auto has = [&](const TileHalves& squares, std::size_t row) HWY_ATTR {
      return hn::Eq(hn::And(hn::Set(d, squares[x / word_bits][row]), bits), bits);
    };
    for (std::size_t row = 0; row < side; row += 4) {
      const auto start = [&](std::size_t at) HWY_ATTR {
        return hn::IfThenElse(has(reached, at), hn::Set(d, constant), hn::Set(d, 0xFFFF));
      };
      auto first = start(row);
      auto second = start(row + 1);
      auto third = start(row + 2);
      auto fourth = start(row + 3);
      for (std::size_t plane = 0; plane < count; ++plane) {
        const auto weight = hn::Set(d, weights[plane]);
        first = hn::Or(first, hn::IfThenElseZero(has(varying[plane], row), weight));
        second = hn::Or(second, hn::IfThenElseZero(has(varying[plane], row + 1), weight));
        third = hn::Or(third, hn::IfThenElseZero(has(varying[plane], row + 2), weight));
        fourth = hn::Or(fourth, hn::IfThenElseZero(has(varying[plane], row + 3), weight));
      }
      std::int16_t* const out = levels + row * side + x;
      hn::StoreU(hn::BitCast(signed_d, first), signed_d, out);
      hn::StoreU(hn::BitCast(signed_d, second), signed_d, out + side);
      hn::StoreU(hn::BitCast(signed_d, third), signed_d, out + 2 * side);
      hn::StoreU(hn::BitCast(signed_d, fourth), signed_d, out + 3 * side);
    }
  }
}

void decode(const LevelPlanes& planes, std::size_t tile, std::int32_t* out, std::size_t pitch) {
  const hn::CappedTag<std::int32_t, side> d;
  const hn::Rebind<std::int16_t, decltype(d)> narrow;
  std::array<std::int16_t, side * side> levels;
  // The rows lie too far apart for the processor to foresee.
  for (std::size_t row = 0; row < side; ++row) {
    hwy::Prefetch(out + row * pitch + side / 2);
    hwy::Prefetch(out + row * pitch + side - 1);
  }
  for (std::size_t first_bit = 0; first_bit <= planes.bits.size(); first_bit += bits_at_once) {
    decode_bits(planes, tile, first_bit, levels.data());
    for (std::size_t row = 0; row < side; ++row) {
      for (std::size_t x = 0; x < side; x += hn::Lanes(d)) {
        std::int32_t* const cells = out + row * pitch + x;
        auto wide = hn::PromoteTo(d, hn::LoadU(narrow, &levels[row * side + x]));
        if (first_bit > 0) {
          wide = hn::Or(hn::LoadU(d, cells), hn::ShiftLeftSame(wide, static_cast<int>(first_bit)));
        }
        hn::StoreU(wide, d, cells);
      }
    }
  }
}

}  // namespace
}  // namespace knightpath::search::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace knightpath::search {

HWY_EXPORT(level);
HWY_EXPORT(decode);

bool flood_level(const LevelWork& work, TileList& next) {
  return HWY_DYNAMIC_DISPATCH(level)(work, next);
}

void decode_tile(const LevelPlanes& planes, std::size_t tile, std::int32_t* out,
                 std::size_t pitch) {
  HWY_DYNAMIC_DISPATCH(decode)(planes, tile, out, pitch);
}

}  // namespace knightpath::search
#endif
