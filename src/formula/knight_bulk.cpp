#include "formula/knight_bulk.hpp"

#include <algorithm>
#include <knightpath/detail/knight_formula.hpp>

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "formula/knight_bulk.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace knightpath::formula::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Answers the pairs from `index` up to `end`, and returns where it stopped.
template <class T>
HWY_NOINLINE std::size_t one_by_one(const Box& box, const Box& allowed, const Pairs<T>& pairs,
                                    T* out, std::size_t index, std::size_t end) {
  for (; index < end; ++index) {
    const Square from{pairs.from_x[index], pairs.from_y[index]};
    const Square to{pairs.to_x[index], pairs.to_y[index]};
    if (!allowed.contains(from) || !allowed.contains(to)) break;
    out[index] = static_cast<T>(detail::knight_in_box(box, from, to).value_or(-1));
  }
  return index;
}

/// Unsigned division by 3. Below 2^32 it is a multiplication by ceil(2^33 / 3) and a shift.
template <class D>
HWY_INLINE hn::Vec<D> third(D d, hn::Vec<D> value) {
#if HWY_TARGET == HWY_SCALAR
  return hn::Set(d, hn::GetLane(value) / 3);
#else
  const hn::Repartition<std::uint32_t, D> d32;
  const hn::Repartition<std::uint64_t, D> d64;
  const auto reciprocal = hn::Set(d32, 0xAAAAAAABU);
  const auto high_half = hn::BitCast(d32, hn::ShiftRight<32>(hn::BitCast(d64, value)));
  if constexpr (sizeof(hn::TFromD<D>) == 4) {
    const auto even = hn::ShiftRight<32>(hn::MulEven(value, reciprocal));
    const auto odd = hn::MulEven(high_half, reciprocal);
    return hn::ShiftRight<1>(hn::OddEven(hn::BitCast(d32, odd), hn::BitCast(d32, even)));
  } else {
    // 2^32 = 3 * 0x55555555 + 1, so the high half folds onto the low one, and then so does the
    // carry.
    const auto low_bits = hn::Set(d64, 0xFFFFFFFFU);
    const auto folded = hn::Add(hn::BitCast(d64, high_half), hn::And(value, low_bits));
    const auto carry = hn::ShiftRight<32>(folded);
    const auto whole = hn::BitCast(d32, hn::Add(hn::BitCast(d64, high_half), carry));
    const auto rest = hn::BitCast(d32, hn::Add(folded, carry));
    return hn::Add(hn::MulEven(whole, hn::Set(d32, 0x55555555U)),
                   hn::ShiftRight<33>(hn::MulEven(rest, reciprocal)));
  }
#endif
}

/// `detail::knight_lower_bound` in each lane. The sum needs the sign bit, so it is unsigned.
template <class D, class V = hn::Vec<D>>
HWY_INLINE V lower_bound(D d, V longer, V sum) {
  const hn::RebindToUnsigned<D> du;
  const V one = hn::Set(d, 1);
  const V by_axis = hn::BitCast(d, hn::ShiftRight<1>(hn::BitCast(du, hn::Add(longer, one))));
  const V by_sum = hn::BitCast(d, third(du, hn::Add(hn::BitCast(du, sum), hn::Set(du, 2))));
  const V moves = hn::Max(by_axis, by_sum);
  return hn::Add(moves, hn::And(hn::Xor(moves, sum), one));
}

/// One axis of the board, in every lane.
template <class T>
struct Axis {
  T first;
  T last;
  /// The board's own edges. One that no question can touch is replaced by a value that none has.
  T low_edge;
  T high_edge;

  Axis(std::int64_t allowed_min, std::int64_t allowed_max, std::int64_t min, std::int64_t max)
      : first(static_cast<T>(allowed_min)),
        last(static_cast<T>(allowed_max)),
        low_edge(static_cast<T>(std::max(min, allowed_min - 1))),
        high_edge(static_cast<T>(std::min(max, allowed_max + 1))) {}

  template <class D, class V = hn::Vec<D>>
  HWY_INLINE auto excludes(D d, V low, V high) const {
    return hn::Or(hn::Lt(low, hn::Set(d, first)), hn::Gt(high, hn::Set(d, last)));
  }
  template <class D, class V = hn::Vec<D>>
  HWY_INLINE auto on_edge(D d, V value) const {
    return hn::Or(hn::Eq(value, hn::Set(d, low_edge)), hn::Eq(value, hn::Set(d, high_edge)));
  }
};

template <class T>
std::size_t answer(const Box& box, const Box& allowed, const Pairs<T>& pairs,
                   std::span<T> results) {
  const hn::ScalableTag<T> d;
  const std::size_t lanes = hn::Lanes(d);
  const std::size_t size = results.size();
  const std::int64_t short_side = std::min(box.width(), box.height());
  T* const out = results.data();
  if (short_side <= 2 || allowed.empty()) return one_by_one(box, allowed, pairs, out, 0, size);

  const Axis<T> x(allowed.min_x, allowed.max_x, box.min_x, box.max_x);
  const Axis<T> y(allowed.min_y, allowed.max_y, box.min_y, box.max_y);
  const auto one = hn::Set(d, 1);
  const auto two = hn::Set(d, 2);
  const auto beyond_exceptions = hn::Set(d, T{detail::knight_edge_reach + 1});
  const Pairs<T> columns = pairs;  // A copy that the stores below cannot be thought to change.
  std::size_t index = 0;
  for (; index + lanes <= size; index += lanes) {
    const auto from_x = hn::LoadU(d, &columns.from_x[index]);
    const auto from_y = hn::LoadU(d, &columns.from_y[index]);
    const auto to_x = hn::LoadU(d, &columns.to_x[index]);
    const auto to_y = hn::LoadU(d, &columns.to_y[index]);
    const auto low_x = hn::Min(from_x, to_x);
    const auto high_x = hn::Max(from_x, to_x);
    const auto low_y = hn::Min(from_y, to_y);
    const auto high_y = hn::Max(from_y, to_y);
    if (!hn::AllFalse(d, hn::Or(x.excludes(d, low_x, high_x), y.excludes(d, low_y, high_y)))) break;

    const auto dx = hn::Sub(high_x, low_x);
    const auto dy = hn::Sub(high_y, low_y);
    const auto longer = hn::Max(dx, dy);
    const auto sum = hn::Add(dx, dy);
    auto moves = lower_bound(d, longer, sum);
    if (!hn::AllFalse(d, hn::Lt(longer, beyond_exceptions))) {
      if (short_side <= 4) {
        one_by_one(box, allowed, pairs, out, index, index + lanes);
        continue;
      }
      const auto cornered = hn::Or(hn::And(x.on_edge(d, from_x), y.on_edge(d, from_y)),
                                   hn::And(x.on_edge(d, to_x), y.on_edge(d, to_y)));
      const auto diagonal_trap = hn::Or(hn::Eq(dx, two), hn::And(hn::Eq(dx, one), cornered));
      const auto detour = hn::Or(hn::Eq(sum, one), hn::And(hn::Eq(dx, dy), diagonal_trap));
      moves = hn::Add(moves, hn::IfThenElseZero(detour, two));
    }
    hn::StoreU(moves, d, out + index);
  }
  return one_by_one(box, allowed, pairs, out, index, size);
}

std::size_t answer32(const Box& box, const Box& allowed, const Pairs<std::int32_t>& pairs,
                     std::span<std::int32_t> out) {
  return answer(box, allowed, pairs, out);
}

std::size_t answer64(const Box& box, const Box& allowed, const Pairs<std::int64_t>& pairs,
                     std::span<std::int64_t> out) {
  return answer(box, allowed, pairs, out);
}

}  // namespace
}  // namespace knightpath::formula::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace knightpath::formula {

HWY_EXPORT(answer32);
HWY_EXPORT(answer64);

std::size_t knight_distances(const Box& box, const Box& allowed, const Pairs<std::int32_t>& pairs,
                             std::span<std::int32_t> out) {
  return HWY_DYNAMIC_DISPATCH(answer32)(box, allowed, pairs, out);
}

std::size_t knight_distances(const Box& box, const Box& allowed, const Pairs<std::int64_t>& pairs,
                             std::span<std::int64_t> out) {
  return HWY_DYNAMIC_DISPATCH(answer64)(box, allowed, pairs, out);
}

}  // namespace knightpath::formula
#endif
