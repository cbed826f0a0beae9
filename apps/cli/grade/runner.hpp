#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "cli/grade/process.hpp"

namespace knightpath::cli {

/// A `grading::Program` that is a command line. It uses no threads, only processes side by side.
/// Ctrl-C ends the command as usual, once they are all dead.
struct Runner {
  std::vector<std::string> words;
  /// For each run, by the clock on the wall.
  grading::Seconds max_time;
  std::size_t at_once;

  void operator()(std::span<const Job> jobs, const std::function<bool(grading::Run)>& take) const;
};

}  // namespace knightpath::cli
