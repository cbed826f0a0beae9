#include "cli/grade/workshop.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <knightpath/error.hpp>
#include <system_error>

#include "cli/grade/runner.hpp"
#include "grading/driver_sources.hpp"
#include "text/strings.hpp"

namespace knightpath::cli {
namespace {

[[noreturn]] void fail_to_make(const std::string& path) {
  const std::string cause = std::generic_category().message(errno);
  throw InvalidInput(fmt::format("cannot write {}: {}", text::printable(path), cause));
}

}  // namespace

Workshop::Workshop() {
  std::string path = absolute(std::filesystem::temp_directory_path()) / "knight-XXXXXX";
  if (mkdtemp(path.data()) == nullptr) fail_to_make(path);
  folder_ = path;
}

Workshop::~Workshop() {
  std::error_code ignored;
  remove_all(folder_, ignored);
}

void Workshop::write(std::string_view name, std::string_view text) const {
  std::ofstream file(folder_ / name, std::ios::binary);
  file << text;
  file.close();
  if (!file) fail_to_make(folder_ / name);
}

void Workshop::write_drivers(std::initializer_list<std::string_view> names) const {
  for (const auto& [name, text] : grading::driver_sources) {
    if (std::ranges::find(names, name) != names.end()) write(name, text);
  }
}

Words Workshop::in_shell(std::string_view script, const Words& words) const {
  Words all{"/bin/sh", "-c", fmt::format(R"(cd "$0" || exit; export TMPDIR="$0"; {})", script),
            folder_};
  all.insert(all.end(), words.begin(), words.end());
  return all;
}

Words Workshop::command(const Words& words) const {
  // 64 MiB of stack, for large local arrays. 2 GiB of memory, since a search that never ends would
  // otherwise take it all from the rest of the class. Where the system refuses, its limits stand.
  return in_shell(R"({ ulimit -S -s 65536; ulimit -S -d 2097152; } 2>/dev/null; exec "$@")", words);
}

grading::Run Workshop::run_tool(const Words& words) const {
  constexpr grading::Seconds time_to_compile{60};
  constexpr std::size_t longest_messages = 1U << 20U;
  return run_once(in_shell(R"(export LC_MESSAGES=C LANGUAGE=C; exec "$@" 2>&1)", words),
                  {"", longest_messages}, time_to_compile);
}

}  // namespace knightpath::cli
