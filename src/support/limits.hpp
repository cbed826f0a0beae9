#pragma once

#include <cstdint>
#include <knightpath/options.hpp>
#include <string_view>

namespace knightpath {

[[nodiscard]] inline bool fits_memory(double bytes, const Options& options) {
  return bytes <= static_cast<double>(options.max_memory);
}

/// Throws `LimitExceeded` unless `bytes` fit. `work` is the subject of the message: "the search".
void require_memory(double bytes, std::string_view work, const Options& options);

/// Throws `LimitExceeded` if a route of this length is past `max_moves`.
void require_route_length(std::int64_t moves, const Options& options);

inline void throw_if_stopped(const Options& options) {
  if (options.stop_token.stop_requested()) throw Cancelled();
}

/// Options for each of a series of questions, which report how far the series has come instead.
/// `options` and `series` must outlive them.
inline Options reporting(const Progress& series, const Options& options) {
  Options each = options;
  if (options.progress) each.progress = [&](Progress /*of one*/) { options.progress(series); };
  return each;
}

/// Counts the units of long work, and now and then reports progress and honours a stop.
class Watch {
 public:
  Watch(Options options, double total);

  void advance(std::uint64_t units = 1) {
    done_ += units;
    if (done_ >= next_report_) report();
  }

  [[nodiscard]] const Options& options() const { return options_; }

 private:
  // Units cost from 1 to 300 ns, so reports come within 20 ms of each other.
  static constexpr std::uint64_t units_per_report = 1U << 16U;

  void report();

  Options options_;
  std::uint64_t total_;
  std::uint64_t done_ = 0;
  std::uint64_t next_report_ = units_per_report;
};

}  // namespace knightpath
