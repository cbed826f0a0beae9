#pragma once

#include <cstddef>
#include <cstdint>
#include <knightpath/distance.hpp>
#include <span>

#include "board/box.hpp"

namespace knightpath::formula {

/// The knight's formula on the widest vectors that the processor has; -1 stands for no route.
/// `allowed` is the part of `box` that questions may name, and must fit the coordinate type with
/// room for a difference. Returns the index of the first pair outside it, or else `out.size()`.
std::size_t knight_distances(const Box& box, const Box& allowed, const Pairs<std::int32_t>& pairs,
                             std::span<std::int32_t> out);
std::size_t knight_distances(const Box& box, const Box& allowed, const Pairs<std::int64_t>& pairs,
                             std::span<std::int64_t> out);

}  // namespace knightpath::formula
