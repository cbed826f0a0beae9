#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/output.hpp"
#include "explorer/server.hpp"

namespace knightpath::cli {
namespace {

void open_browser(std::string address) {
  std::string opener = "xdg-open";
  const std::array<char*, 3> words{opener.data(), address.data(), nullptr};
  std::signal(SIGCHLD, SIG_IGN);  // Nobody waits for it.
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
  }
  if (posix_spawnp(nullptr, opener.c_str(), &actions, nullptr, words.data(), environ) != 0) {
    tell("could not start a browser; open the address yourself");
  }
  posix_spawn_file_actions_destroy(&actions);
}

ExitCode run(const Arguments& arguments) {
  constexpr int highest_port = 65535;
  const auto port = static_cast<int>(arguments.integer("--port", 0, highest_port).value_or(0));
  explorer::serve(port, [&arguments](const std::string& address) {
    Output output;
    output << address << "\n";
    output.finish();
    tell("the explorer is running; stop it with Ctrl-C");
    if (!arguments.has("--no-open")) open_browser(address);
  });
  return ExitCode::answered;
}

}  // namespace

Command explore_command() {
  return {"explore",
          "Watch and steer the search in a browser",
          "",
          0,
          0,
          {{"--port", "N", "The port on 127.0.0.1 (default 0: any free one)"},
           {"--no-open", "", "Print the address without opening a browser"}},
          {{"knight explore", "opens the page"},
           {"knight explore --port 8080 --no-open", "at an address that stays the same"}},
          run};
}

}  // namespace knightpath::cli
