#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <knightpath/error.hpp>
#include <string>

/// Each fuzzer defines this. The library's own errors are fine; any other ending is a fault.
void fuzz(const std::string& input);

inline void require(bool holds) {
  if (!holds) std::abort();
}

/// Whether the work succeeded, as opposed to being refused.
template <class Work>
bool accepts(Work work) {
  try {
    work();
    return true;
  } catch (const knightpath::Error&) {
    return false;
  }
}
