#pragma once

#include <cstddef>
#include <vector>

#include "support/arithmetic.hpp"
#include "support/budget.hpp"

namespace knightpath {

/// The distances among n stops, as `legs[from][to]`. Row n is from the start, and column n is to
/// the finish: the way home, or 0 if the route may end anywhere.
using LegTable = std::vector<std::vector<Moves>>;

/// The best order of 1 to 24 stops whose distances do not depend on what has been visited; empty if
/// no order can be followed. It takes n^2 2^n steps, a row of them at a time.
std::vector<std::size_t> held_karp_order(const LegTable& legs, Budget& budget);

[[noreturn]] void throw_total_too_large();

}  // namespace knightpath
