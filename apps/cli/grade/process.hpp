#pragma once

#include <sys/types.h>

#include <array>
#include <chrono>
#include <optional>
#include <span>
#include <string>

#include "cli/grade/pipe.hpp"
#include "grading/run.hpp"

namespace knightpath::cli {

struct Job {
  std::string input;
  std::size_t output_limit = 0;
};

/// One run of a program, in bounded time and memory. Nothing of it outlives this object.
class Process {
 public:
  /// It forks, so no other thread may be running. `foreign` holds the descriptors of other runs.
  Process(std::span<const std::string> words, const Job& job, grading::Seconds max_time,
          std::span<const int> foreign);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Those that become readable when `advance` has work to do. A closed one is -1.
  [[nodiscard]] std::array<int, 3> watched() const {
    return {output_.number(), errors_.number(), report_.number()};
  }
  [[nodiscard]] int lifeline() const { return lifeline_.number(); }

  /// Takes what has come and applies the limits, without waiting. Gives the run once it is over.
  /// Throws `InvalidInput` if the program could not be started.
  std::optional<grading::Run> advance();

 private:
  void read_streams();
  void stop(grading::Run::End end, std::string how);
  void note_exit(int status);

  std::string name_;
  std::size_t output_limit_;
  grading::Seconds max_time_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  pid_t keeper_ = -1;
  Descriptor output_;
  Descriptor errors_;
  Descriptor lifeline_;
  Descriptor report_;
  grading::Run run_;
};

}  // namespace knightpath::cli
