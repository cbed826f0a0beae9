#pragma once

#include <cstddef>
#include <functional>

#include "support/budget.hpp"

namespace knightpath {

/// `Options::threads`, with 0 resolved to the number of cores.
unsigned thread_count(const Options& options);

/// Runs `work` on the calling thread and at once on more, `count` in all if the system has that
/// many. It must not throw.
void on_threads(unsigned count, const std::function<void()>& work);

/// Runs `task` for each index below `count`, on as many threads as the budget allows. A task must
/// spend from the budget that it is handed, and be safe to run twice, as it may have to wait for
/// memory. Of several failures, that of the lowest index is rethrown, whatever the threads.
void parallel_for(std::size_t count, Budget& budget,
                  const std::function<void(std::size_t, Budget&)>& task);

}  // namespace knightpath
