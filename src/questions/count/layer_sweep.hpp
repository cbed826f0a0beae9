#pragma once

#include "search/route_filter.hpp"
#include "support/big_integer.hpp"

namespace knightpath {

/// Counts the routes layer by layer, modulo `modulus` unless that is 0. `admits` may let dead ends
/// through. Throws `LimitExceeded` as soon as the time is seen to be heading past a minute.
BigInteger sweep_count(const detail::RouteFilter& filter, std::uint64_t modulus, Budget& budget);

}  // namespace knightpath
