#pragma once

#include <functional>
#include <knightpath/options.hpp>

// For the project's front ends, which run threads of their own as the library would. Not public.
namespace knightpath {

/// `Options::threads`, with 0 resolved to the number of cores.
unsigned thread_count(const Options& options);

/// Runs `work` on the calling thread and at once on more, `count` in all if the system has that
/// many. It must not throw.
void on_threads(unsigned count, const std::function<void()>& work);

}  // namespace knightpath
