#include <csignal>
#include <exception>
#include <knightpath/error.hpp>
#include <new>

#include "cli/command.hpp"
#include "cli/console.hpp"

namespace knightpath::cli {
namespace {

ExitCode run(std::span<char* const> words) {
  try {
    const std::optional<Arguments> arguments = parse_command_line(words);
    return arguments ? arguments->command->run(*arguments) : ExitCode::answered;
  } catch (const LimitExceeded& error) {
    tell(with_flag_names(error.what()));
    return ExitCode::past_limit;
  } catch (const std::bad_alloc&) {
    tell("the system ran out of memory; a lower --max-memory would refuse this sooner");
    return ExitCode::past_limit;
  } catch (const std::exception& error) {
    tell(with_flag_names(error.what()));
    return ExitCode::bad_input;
  }
}

}  // namespace
}  // namespace knightpath::cli

int main(int count, char** words) {
  // A closed pipe and an oversized file are then write errors, which `Output` deals with.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  const auto code = knightpath::cli::run({words + (count > 0 ? 1 : 0), words + count});
  knightpath::cli::clear_progress();
  return static_cast<int>(code);
}
