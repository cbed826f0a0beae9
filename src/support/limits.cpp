#include "support/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <utility>

namespace knightpath {
namespace {

std::string describe_bytes(double bytes) {
  for (const char* unit : {"bytes", "KiB", "MiB", "GiB"}) {
    if (bytes < 1024) return fmt::format("{:.4g} {}", bytes, unit);
    bytes /= 1024;
  }
  return fmt::format("{:.3g} TiB", bytes);
}

}  // namespace

void require_memory(double bytes, std::string_view work, const Options& options) {
  if (fits_memory(bytes, options)) return;
  throw LimitExceeded(fmt::format("{} needs at least {}, past the limit of {} set by max_memory",
                                  work, describe_bytes(bytes),
                                  describe_bytes(static_cast<double>(options.max_memory))));
}

void require_route_length(std::int64_t moves, const Options& options) {
  if (moves <= options.max_moves) return;
  throw LimitExceeded(fmt::format("the route has {} moves, past the limit of {} set by max_moves",
                                  moves, options.max_moves));
}

Watch::Watch(Options options, double total)
    : options_(std::move(options)), total_(static_cast<std::uint64_t>(std::min(total, 1e19))) {}

void Watch::report() {
  next_report_ = done_ + units_per_report;
  throw_if_stopped(options_);
  if (options_.progress) options_.progress({std::min(done_, total_), total_});
}

}  // namespace knightpath
