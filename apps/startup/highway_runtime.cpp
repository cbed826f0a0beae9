// Highway 1.0's shared library calibrates a benchmark timer as it loads, which takes 6 ms. The
// kernels need only these two functions from it, so the command has its own and does not load it.
// The library, its tests and the Python package use Highway's.
#include <hwy/targets.h>

#include "startup/x86_targets.hpp"

std::int64_t hwy::SupportedTargets() { return knightpath::cli::x86_targets(); }

hwy::ChosenTarget& hwy::GetChosenTarget() {
  static ChosenTarget chosen;
  return chosen;
}
