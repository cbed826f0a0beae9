#include "support/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <future>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "support/limits.hpp"

namespace knightpath {
namespace {

/// Hands out indices in order and keeps the failure of the lowest.
class TaskQueue {
 public:
  TaskQueue(std::size_t count, const std::function<void(std::size_t, const Options&)>& task)
      : task_(task), end_(count) {}

  void drain(const Options& options) {
    for (std::size_t index = next_++; index < end_; index = next_++) {
      try {
        throw_if_stopped(options);
        task_(index, options);
        ++done_;
        if (options.progress) options.progress({});
      } catch (...) {
        const std::scoped_lock lock(mutex_);
        if (index < end_) {
          end_ = index;
          failure_ = std::current_exception();
        }
      }
    }
  }

  [[nodiscard]] std::size_t done() const { return done_; }

  void rethrow_failure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  const std::function<void(std::size_t, const Options&)>& task_;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<std::size_t> end_;
  std::atomic<std::size_t> done_ = 0;
  std::mutex mutex_;
  std::exception_ptr failure_;
};

}  // namespace

unsigned thread_count(const Options& options) {
  static const unsigned cores = std::max(1U, std::thread::hardware_concurrency());
  return options.threads == 0 ? cores : options.threads;
}

void on_threads(unsigned count, const std::function<void()>& work) {
  parallel_for(count, {.threads = count}, [&work](std::size_t, const Options&) { work(); });
}

void parallel_for(std::size_t count, const Options& options,
                  const std::function<void(std::size_t, const Options&)>& task) {
  if (count == 1) {
    task(0, options);
    return;
  }
  std::stop_source stop;
  const std::stop_callback forward_stop(options.stop_token, [&stop] { stop.request_stop(); });
  TaskQueue queue(count, task);

  Options for_helpers = options;
  for_helpers.threads = 1;
  for_helpers.stop_token = stop.get_token();
  for_helpers.progress = nullptr;

  // A throw from the caller's own callback stops every thread, and outranks their failures.
  std::exception_ptr interruption;
  const auto report = [&](Progress /*of one task*/) {
    try {
      if (options.progress && !interruption) options.progress({queue.done(), count});
    } catch (...) {
      interruption = std::current_exception();
      stop.request_stop();
    }
  };
  Options for_caller = for_helpers;
  for_caller.progress = report;

  std::vector<std::future<void>> helpers;
  while (helpers.size() + 1 < std::min<std::size_t>(thread_count(options), count)) {
    try {
      helpers.push_back(std::async(std::launch::async, [&] { queue.drain(for_helpers); }));
    } catch (const std::system_error&) {
      break;  // The system has no more threads; those that started do all the work.
    }
  }
  queue.drain(for_caller);
  for (const std::future<void>& helper : helpers) {
    while (helper.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) report({});
  }
  if (interruption) std::rethrow_exception(interruption);
  queue.rethrow_failure();
}

}  // namespace knightpath
