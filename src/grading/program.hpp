#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>

// What grading needs of the program under test. The command supplies it by starting processes.
namespace knightpath::grading {

using Seconds = std::chrono::duration<double>;

struct Job {
  /// The whole of standard input: one short line.
  std::string input;
  /// The bytes of standard output past which the run is stopped.
  std::size_t output_limit = 0;
};

struct Run {
  enum class End : std::uint8_t { finished, crashed, timed_out, flooded };

  End end = End::finished;
  /// For a run that did not finish, a sentence that says how it ended.
  std::string how = {};
  std::string output = {};
  /// The end of standard error.
  std::string errors = {};
  Seconds time = {};
};

/// Is handed a job's index and its run, and says whether to go on.
using TakeRun = std::function<bool(std::size_t, Run)>;

/// Runs the jobs, perhaps side by side, and hands their runs over in order.
using Program = std::function<void(std::span<const Job>, const TakeRun&)>;

}  // namespace knightpath::grading
