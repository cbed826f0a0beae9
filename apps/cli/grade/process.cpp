#include "cli/grade/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <knightpath/error.hpp>
#include <system_error>
#include <utility>
#include <vector>

#include "cli/grade/keeper.hpp"
#include "text/strings.hpp"

namespace knightpath::cli {
namespace {

using RunEnd = grading::Run::End;

Descriptor without_waiting(Descriptor descriptor) {
  fcntl(descriptor.number(), F_SETFL, O_NONBLOCK);
  return descriptor;
}

/// Appends what a pipe holds now, and closes it at its end. It takes at most as much as a pipe can
/// hold, so that an endless writer cannot keep it here.
void read_available(Descriptor& source, std::string& text) {
  constexpr std::size_t largest_pipe = 1U << 20U;
  std::array<char, 1U << 14U> piece{};
  for (std::size_t taken = 0; source.number() >= 0 && taken < largest_pipe;) {
    const ssize_t count = read(source.number(), piece.data(), piece.size());
    if (count < 0) return;
    if (count == 0) source.close();
    text.append(piece.data(), static_cast<std::size_t>(count));
    taken += static_cast<std::size_t>(count);
  }
}

}  // namespace

Process::Process(std::span<const std::string> words, const Job& job, grading::Seconds max_time,
                 std::span<const int> foreign)
    : name_(words.front()), output_limit_(job.output_limit), max_time_(max_time) {
  Pipe input;
  Pipe output;
  Pipe errors;
  Pipe lifeline;
  Pipe report;
  // One line always fits in a pipe, so it does not matter whether the program reads it.
  if (write(input.writer.number(), job.input.data(), job.input.size()) < 0) {
    fail_for_want_of("room in a pipe");
  }
  input.writer.close();
  std::vector<char*> pointers;
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);

  keeper_ = fork();
  if (keeper_ < 0) fail_for_want_of("a process");
  if (keeper_ == 0) {
    // A lifeline closes only when nobody holds it.
    lifeline.writer.close();
    for (const int descriptor : foreign) close(descriptor);
    keep(pointers.data(), {input.reader.number(), output.writer.number(), errors.writer.number(),
                           lifeline.reader.number(), report.writer.number()});
  }
  output_ = without_waiting(std::move(output.reader));
  errors_ = without_waiting(std::move(errors.reader));
  report_ = without_waiting(std::move(report.reader));
  lifeline_ = std::move(lifeline.writer);
}

Process::~Process() {
  lifeline_.close();
  while (waitpid(keeper_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

std::optional<grading::Run> Process::advance() {
  // The report is read first: once it is here, the streams hold all that they ever will.
  KeeperReport report;
  const ssize_t report_size = read(report_.number(), &report, sizeof report);
  read_streams();
  run_.time = std::chrono::steady_clock::now() - start_;
  if (report_size < 0) {
    if (run_.time > max_time_) {
      stop(RunEnd::timed_out, "");
    }
    return std::nullopt;
  }
  if (report.start_error != 0) {
    throw InvalidInput(fmt::format("cannot start {}: {}", text::in_quotes(name_),
                                   std::generic_category().message(report.start_error)));
  }
  if (report_size == 0) stop(RunEnd::crashed, "The process that watched the program was killed.");
  note_exit(report.status);
  return std::move(run_);
}

void Process::read_streams() {
  read_available(output_, run_.output);
  if (run_.output.size() > output_limit_) {
    run_.output.resize(output_limit_);
    output_.close();
    stop(RunEnd::flooded, fmt::format("The program printed more than {} bytes.", output_limit_));
  }
  constexpr std::size_t kept_errors = 4096;
  std::string errors = std::move(run_.debugging);
  read_available(errors_, errors);
  run_.debugging = errors.substr(errors.size() - std::min(errors.size(), kept_errors));
}

/// The first reason stands, since killing the program gives it another.
void Process::stop(RunEnd end, std::string how) {
  lifeline_.close();
  if (run_.end != RunEnd::finished) return;
  run_.end = end;
  run_.how = std::move(how);
}

void Process::note_exit(int status) {
  if (WIFSIGNALED(status)) {
    stop(RunEnd::crashed, fmt::format("The program was ended by signal {}: {}.", WTERMSIG(status),
                                      strsignal(WTERMSIG(status))));
  } else if (WEXITSTATUS(status) != 0) {
    stop(RunEnd::crashed, fmt::format("The program exited with code {}.", WEXITSTATUS(status)));
  }
}

}  // namespace knightpath::cli
