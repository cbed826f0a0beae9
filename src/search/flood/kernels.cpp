#include "search/flood/kernels.hpp"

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

/// One bit for each row that has any of `bits`.
HWY_INLINE std::uint32_t rows_with(Rows rows, unsigned bits) {
  const Tag d;
  const Rows kept = hn::And(rows, hn::Set(d, static_cast<std::uint16_t>(bits)));
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(d, hn::Ne(kept, hn::Zero(d)), bytes.data());
  return static_cast<std::uint32_t>(bytes[0] | bytes[1] << 8U | bytes[2] << 16U | bytes[3] << 24U);
}

HWY_INLINE void merge_into(std::uint16_t* words, Rows rows) {
  hn::StoreU(hn::Or(hn::LoadU(Tag(), words), rows), Tag(), words);
}

HWY_INLINE bool run_level(const LevelWork& shared_work, TileList& shared_next, int a, int b) {
  // Copies, which the compiler can keep in registers across the stores below.
  const LevelWork work = shared_work;
  TileList next = shared_next;

  const Tag d;
  const std::size_t column_words = work.stride * side;
  const std::uint32_t low_rows = (1U << b) - 1;
  const std::uint32_t high_rows = ~(~0U >> b);
  const unsigned left_bits = (1U << ((b + 1) / 2)) - 1;
  const unsigned right_bits = ~(0xFFFFU >> ((b + 1) / 2));
  const auto wake_column = [&](std::size_t tile, std::uint32_t rows) {
    next.add_if((rows & low_rows) != 0, tile - 1);
    next.add_if(rows != 0, tile);
    next.add_if((rows & high_rows) != 0, tile + 1);
  };

  for (const std::size_t tile : work.tiles) {
    std::uint32_t anywhere = 0;
    std::uint32_t at_left = 0;
    std::uint32_t at_right = 0;
    for (std::size_t row = 0; row < side; row += hn::Lanes(d)) {
      const std::size_t word = tile * side + row;
      const Rows odd_x = hn::LoadU(d, &odd_x_rows[work.colour + row]);
      const Rows landed = hn::Or(landings(work.sources + word, column_words, a, b, odd_x),
                                 landings(work.sources + word, column_words, b, a, odd_x));
      const Rows fresh = hn::AndNot(hn::LoadU(d, work.reached + word),
                                    hn::And(landed, hn::LoadU(d, work.open + word)));
      merge_into(work.reached + word, fresh);
      for (std::uint16_t* copy : work.copies) merge_into(copy + word, fresh);
      if (work.goals != nullptr &&
          rows_with(hn::And(fresh, hn::LoadU(d, work.goals + word)), 0xFFFF) != 0) {
        return true;
      }
      anywhere |= rows_with(fresh, 0xFFFF) << row;
      at_left |= rows_with(fresh, left_bits) << row;
      at_right |= rows_with(fresh, right_bits) << row;
    }
    wake_column(tile - work.stride, at_left);
    wake_column(tile, anywhere);
    wake_column(tile + work.stride, at_right);
  }
  shared_next = next;
  return false;
}

bool level(const LevelWork& work, TileList& next) {
  // The first call is compiled with its shifts known.
  if (work.piece == knight) return run_level(work, next, knight.a(), knight.b());
  return run_level(work, next, work.piece.a(), work.piece.b());
}

/// A tile's rows with both colours: even x in the low half of a word, odd x in the high half.
using WholeRows = std::array<std::uint32_t, side>;

HWY_INLINE void add_rows(WholeRows& rows, const std::uint16_t* words, std::size_t colour) {
  const hn::CappedTag<std::uint32_t, side> d;
  const hn::Rebind<std::uint16_t, decltype(d)> d16;
  for (std::size_t row = 0; row < side; row += hn::Lanes(d)) {
    const auto bits = hn::LoadU(d16, words + row);
    const auto odd_x = hn::LoadU(d16, &odd_x_rows[colour + row]);
    const auto both = hn::Or(hn::PromoteTo(d, hn::AndNot(odd_x, bits)),
                             hn::ShiftLeft<word_bits>(hn::PromoteTo(d, hn::And(odd_x, bits))));
    hn::StoreU(hn::Or(hn::LoadU(d, &rows[row]), both), d, &rows[row]);
  }
}

constexpr auto bit_of_x = [] {
  WholeRows bits{};
  for (std::size_t x = 0; x < side; ++x) bits[x] = 1U << (x / 2 + x % 2 * word_bits);
  return bits;
}();

void decode(const LevelPlanes& planes, std::size_t tile, std::int32_t* out, std::size_t pitch) {
  const auto whole_rows = [&](const PlanePair& pair, std::size_t first_parity) HWY_ATTR {
    WholeRows rows{};
    for (std::size_t parity = first_parity; parity < 2; ++parity) {
      add_rows(rows, pair[parity] + tile * side, planes.colours[parity]);
    }
    return rows;
  };
  const WholeRows reached = whole_rows(planes.reached, 0);

  // A tile spans few levels, so most high bits are the same all over it.
  constexpr std::size_t most_bits = 32;
  std::array<WholeRows, most_bits> varying;
  std::array<std::uint32_t, most_bits> weights;
  std::size_t count = 0;
  std::uint32_t constant = 0;
  for (std::size_t bit = 0; bit <= planes.bits.size(); ++bit) {
    varying[count] = bit == 0 ? whole_rows(planes.reached, 1) : whole_rows(planes.bits[bit - 1], 0);
    if (varying[count] == reached) {
      constant |= 1U << bit;
    } else if (varying[count] != WholeRows{}) {
      weights[count++] = 1U << bit;
    }
  }

  const hn::CappedTag<std::uint32_t, side> d;
  const hn::RebindToSigned<decltype(d)> signed_d;
  for (std::size_t row = 0; row < side; ++row) {
    for (std::size_t x = 0; x < side; x += hn::Lanes(d)) {
      const auto bits = hn::LoadU(d, &bit_of_x[x]);
      auto levels = hn::IfThenElse(hn::TestBit(hn::Set(d, reached[row]), bits),
                                   hn::Set(d, constant), hn::Set(d, ~0U));
      for (std::size_t plane = 0; plane < count; ++plane) {
        levels =
            hn::Or(levels, hn::IfThenElseZero(hn::TestBit(hn::Set(d, varying[plane][row]), bits),
                                              hn::Set(d, weights[plane])));
      }
      hn::StoreU(hn::BitCast(signed_d, levels), signed_d, out + row * pitch + x);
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
