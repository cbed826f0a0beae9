#pragma once

#include <knightpath/routes.hpp>

#include "search/route_filter.hpp"

namespace knightpath {

/// Every route that the filter admits, which must be at least one, with no dead ends.
Routes lazy_routes(detail::RouteFilter filter, Budget& budget);

}  // namespace knightpath
