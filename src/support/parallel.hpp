#pragma once

#include <cstddef>
#include <functional>
#include <knightpath/options.hpp>

namespace knightpath {

/// `Options::threads`, with 0 resolved to the number of cores.
unsigned thread_count(const Options& options);

/// Runs `work` on the calling thread and at once on more, `count` in all if the system has that
/// many. It must not throw.
void on_threads(unsigned count, const std::function<void()>& work);

/// Runs `task` for each index below `count`, on up to `options.threads` threads. A task should use
/// the options that it is handed: they carry its stop token, and keep `progress` on the calling
/// thread. Of several failures, that of the lowest index is rethrown, whatever the threads.
void parallel_for(std::size_t count, const Options& options,
                  const std::function<void(std::size_t, const Options&)>& task);

}  // namespace knightpath
