#pragma once

#include <chrono>

// Endings that come from outside, wherever the process may be: a signal or the deadline.
namespace knightpath::cli {

/// Names the one file that such an ending must remove, or with null none. The name is not copied.
void remove_on_sudden_exit(const char* path);

/// After this long the process reports the limit and exits, even if it is waiting on a pipe.
void start_deadline(std::chrono::duration<double> limit);

/// For when the outcome is settled.
void cancel_deadline();

}  // namespace knightpath::cli
