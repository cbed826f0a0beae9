#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <knightpath/error.hpp>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "cli/command.hpp"
#include "server/location.hpp"

namespace knightpath::cli {
namespace {

std::filesystem::path folder_of_this_program() {
#ifdef __APPLE__
  std::array<char, 4096> path{};
  std::uint32_t size = path.size();
  _NSGetExecutablePath(path.data(), &size);
  return std::filesystem::canonical(path.data()).parent_path();
#else
  return std::filesystem::read_symlink("/proc/self/exe").parent_path();
#endif
}

/// The server is a program of its own, because its HTTP library takes longer to load than most
/// questions take to answer. It replaces this process.
ExitCode run_explore(const Arguments& arguments) {
  constexpr int highest_port = 65535;
  const std::string port = std::to_string(arguments.integer("--port", 0, highest_port).value_or(0));
  const std::filesystem::path here = folder_of_this_program();
  const std::filesystem::path built = here / explorer::server_name;
  const std::filesystem::path installed =
      (here / explorer::installed_server_folder / explorer::server_name).lexically_normal();
  const std::filesystem::path& server = std::filesystem::exists(built) ? built : installed;
  execl(server.c_str(), server.c_str(), port.c_str(),
        arguments.has("--no-open") ? "stay" : "browse", static_cast<char*>(nullptr));
  const std::string reason = std::strerror(errno);
  throw InvalidInput(fmt::format(
      "cannot start the explorer's server, {}: {}; if you copied knight, copy {} beside it",
      server.string(), reason, explorer::server_name));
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
          run_explore};
}

}  // namespace knightpath::cli
