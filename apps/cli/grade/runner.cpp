#include "cli/grade/runner.hpp"

#include <poll.h>

#include <array>
#include <csignal>
#include <map>
#include <optional>
#include <utility>

#include "cli/console.hpp"
#include "cli/grade/process.hpp"

namespace knightpath::cli {
namespace {

volatile std::sig_atomic_t deferred_signal = 0;

extern "C" void defer_signal(int signal_number) { deferred_signal = signal_number; }

/// While this lives, a signal that would end the command is only noted. It takes effect afterwards.
class DeferredSignals {
 public:
  DeferredSignals() {
    for (auto& [number, before] : handlers_) {
      before = std::signal(number, defer_signal);
      if (before == SIG_IGN) std::signal(number, SIG_IGN);
    }
  }
  DeferredSignals(const DeferredSignals&) = delete;
  DeferredSignals& operator=(const DeferredSignals&) = delete;
  ~DeferredSignals() {
    for (const auto& [number, before] : handlers_) std::signal(number, before);
    if (deferred_signal == 0) return;
    clear_progress();
    std::raise(deferred_signal);
  }

 private:
  std::array<std::pair<int, void (*)(int)>, 4> handlers_{
      {{SIGINT, nullptr}, {SIGTERM, nullptr}, {SIGHUP, nullptr}, {SIGQUIT, nullptr}}};
};

/// By the index of their jobs.
using Processes = std::map<std::size_t, Process>;

std::vector<int> descriptors_of(const Processes& running) {
  std::vector<int> descriptors;
  for (const auto& [index, process] : running) {
    for (const int descriptor : process.watched()) descriptors.push_back(descriptor);
    descriptors.push_back(process.lifeline());
  }
  return descriptors;
}

/// Returns when a process has news, or soon anyway, so that time limits are looked at.
void wait_for_news(const Processes& running) {
  constexpr int longest_wait_ms = 10;
  std::vector<pollfd> watched;
  for (const auto& [index, process] : running) {
    for (const int descriptor : process.watched()) watched.push_back({descriptor, POLLIN, 0});
  }
  poll(watched.data(), static_cast<nfds_t>(watched.size()), longest_wait_ms);
}

}  // namespace

void Runner::operator()(std::span<const Job> jobs,
                        const std::function<bool(grading::Run)>& take) const {
  // Runs that end early wait for their turn, so this bounds the outputs held.
  const std::size_t most_ahead = 4 * at_once;
  const DeferredSignals deferral;
  Processes running;
  std::map<std::size_t, grading::Run> ended;
  std::size_t started = 0;
  for (std::size_t taken = 0; taken < jobs.size() && deferred_signal == 0;) {
    if (auto next = ended.extract(taken)) {
      ++taken;
      if (!take(std::move(next.mapped()))) return;
      continue;
    }
    for (; started < jobs.size() && running.size() < at_once && started < taken + most_ahead;
         ++started) {
      running.try_emplace(started, words, jobs[started], max_time, descriptors_of(running));
    }
    wait_for_news(running);
    for (auto each = running.begin(); each != running.end();) {
      std::optional<grading::Run> run = each->second.advance();
      if (run) ended.emplace(each->first, std::move(*run));
      each = run ? running.erase(each) : std::next(each);
    }
  }
}

}  // namespace knightpath::cli
