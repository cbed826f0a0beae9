#pragma once

#include "plan/planner.hpp"

namespace knightpath {

/// `route`, with a planner that may have a search to resume.
Route find_route(Planner& planner, Square from, Square to);

}  // namespace knightpath
