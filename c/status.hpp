#pragma once

#include <knightpath/knightpath.h>

namespace knightpath::c {

/// For a catch block: keeps the exception's message as this thread's last, and gives its status.
kp_status report_failure() noexcept;

/// Every C function that can fail runs in this, so that no exception leaves the library.
template <class Work>
kp_status status_of(Work work) noexcept {
  try {
    work();
    return KP_OK;
  } catch (...) {
    return report_failure();
  }
}

}  // namespace knightpath::c
