#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/grade/builds.hpp"
#include "cli/grade/process.hpp"

namespace knightpath::cli {

/// A solution in its driver's process, which is started anew only if a case ends it.
class Driver {
 public:
  Driver(Build build, grading::Seconds max_time);

  /// Starts the driver, in place of any that is running, and gives its reply to loading.
  std::string load();
  grading::Run call(std::string_view line, grading::Seconds max_time);

 private:
  std::string ask(std::string_view line, grading::Seconds max_time);

  Build build_;
  grading::Seconds time_to_load_;
  std::optional<Process> process_;
  /// What was printed since the last question.
  std::string printed_;
};

}  // namespace knightpath::cli
