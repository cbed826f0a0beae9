#include "cli/console.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <mutex>
#include <utility>

#include "text/strings.hpp"

namespace knightpath::cli {
namespace {

using Clock = std::chrono::steady_clock;

struct ProgressLine {
  std::mutex mutex;
  Clock::time_point next_update = Clock::now() + std::chrono::milliseconds(500);
  std::size_t width = 0;

  /// Overwrites with spaces, which works on terminals that know no escape codes.
  void replace(std::string_view text) {
    const std::string line =
        width == 0 ? std::string(text) : fmt::format("\r{:{}}\r{}", "", width, text);
    std::fwrite(line.data(), 1, line.size(), stderr);
    width = text.ends_with('\n') ? 0 : text.size();
  }
};

ProgressLine progress_line;

}  // namespace

std::string with_flag_names(std::string message) {
  return text::reworded(std::move(message), {{"set by max_memory", "set by --max-memory"},
                                             {"set by max_moves", "set by --max-moves"},
                                             {"set by max_time", "set by --max-time"},
                                             {"with the walls option", "with --walls"},
                                             {"a window with four sides, or within",
                                              "--window with four sides, or --within"}});
}

void tell(std::string_view message) {
  const std::scoped_lock lock(progress_line.mutex);
  progress_line.replace(fmt::format("knight: {}\n", message));
}

void warn(const std::string& message) { tell("warning: " + message); }

bool shows_progress() { return isatty(STDERR_FILENO) != 0; }

void show_progress(Progress progress) {
  const std::scoped_lock lock(progress_line.mutex);
  if (Clock::now() < progress_line.next_update) return;
  progress_line.next_update = Clock::now() + std::chrono::milliseconds(100);
  if (progress.total == 0) {
    progress_line.replace(fmt::format("working: {} MiB read", progress.done >> 20U));
    return;
  }
  constexpr int cells = 30;
  const double share =
      std::min(1.0, static_cast<double>(progress.done) / static_cast<double>(progress.total));
  progress_line.replace(fmt::format("working: [{:<{}}] {:3.0f}%",
                                    std::string(static_cast<std::size_t>(share * cells), '#'),
                                    cells, 100 * share));
}

void clear_progress() {
  const std::scoped_lock lock(progress_line.mutex);
  if (progress_line.width != 0) progress_line.replace("");
}

}  // namespace knightpath::cli
