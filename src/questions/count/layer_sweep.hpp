#pragma once

#include <gmpxx.h>

#include <knightpath/options.hpp>

#include "questions/route/route_filter.hpp"

namespace knightpath::search {

/// Counts the routes layer by layer, modulo `modulus` unless that is 0. `admits` may let dead ends
/// through. Throws `LimitExceeded` as soon as the time is seen to be heading past a minute.
mpz_class sweep_count(const detail::RouteFilter& corridor, std::uint64_t modulus,
                      const Options& options);

}  // namespace knightpath::search
