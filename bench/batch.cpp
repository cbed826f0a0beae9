#include <fcntl.h>
#include <fmt/os.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <random>

#include "race.hpp"

namespace bench {
namespace {

/// Returns the peak memory in KiB.
long run_program(std::vector<std::string> words, const std::string& input,
                 const std::string& output) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(),
                                   O_WRONLY | O_CREAT | O_TRUNC, 0600);
  pid_t child = 0;
  int status = posix_spawn(&child, pointers[0], &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  rusage usage{};
  if (status == 0) wait4(child, &status, 0, &usage);
  require(status == 0, "whether " + words[0] + " runs");
  return usage.ru_maxrss;
}

bool have_same_bytes(const std::string& one, const std::string& other) {
  std::ifstream first(one);
  std::ifstream second(other);
  using Bytes = std::istreambuf_iterator<char>;
  return std::equal(Bytes(first), Bytes(), Bytes(second), Bytes());
}

void race_on_rows(const std::string& what, int least, const std::string& folder) {
  const std::string rows = folder + "/rows";
  {
    std::mt19937 random(1);
    std::uniform_int_distribution coordinate(least, 1'000'000'000);
    auto file = fmt::output_file(rows);
    for (int field = 1; field <= 40'000'000; ++field) {
      file.print("{}{}", coordinate(random), field % 4 == 0 ? '\n' : ' ');
    }
  }
  const long kibibytes = run_program({KNIGHT_PROGRAM, "batch"}, rows, folder + "/ours");
  run_program({CONTEST_PROGRAM}, rows, folder + "/theirs");
  require(have_same_bytes(folder + "/ours", folder + "/theirs"), what);
  // Or the system would write these files out during the race.
  for (const char* answers : {"/ours", "/theirs"}) std::filesystem::remove(folder + answers);
  const int descriptor = open(rows.c_str(), O_RDONLY | O_CLOEXEC);
  fsync(descriptor);
  close(descriptor);
  const auto seconds =
      race({{"ours", [&] { run_program({KNIGHT_PROGRAM, "batch"}, rows, "/dev/null"); }},
            {"alone",
             [&] { run_program({KNIGHT_PROGRAM, "batch", "--threads", "1"}, rows, "/dev/null"); }},
            {"theirs", [&] { run_program({CONTEST_PROGRAM}, rows, "/dev/null"); }}});
  report_ratio(what, seconds[0], "contest-style C++", seconds[2], 2);
  report_ratio("  on one thread", seconds[1], "contest-style C++", seconds[2]);
  fmt::print("  peak memory {:.1f} MiB\n", static_cast<double>(kibibytes) / 1024);
}

/// A new folder that is removed with all that it holds, even after a failure.
class ScratchFolder {
 public:
  ScratchFolder() { require(mkdtemp(path_.data()) != nullptr, "where to put their files"); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  std::string path_ = std::filesystem::temp_directory_path() / "knight-bench-XXXXXX";
};

}  // namespace

void batch_suite() {
  const auto quietly = [](std::vector<std::string> words) {
    return [words = std::move(words)] { run_program(words, "/dev/null", "/dev/null"); };
  };
  const auto seconds = race({{"ours", quietly({KNIGHT_PROGRAM, "distance", "a1", "h8"})},
                             {"empty", quietly({"/usr/bin/true"})}});
  report_ratio("knight distance a1 h8, the whole process", seconds[0], "an empty program",
               seconds[1]);

  const ScratchFolder folder;
  race_on_rows("batch, 10^7 rows, 0 to 10^9", 0, folder.path());
  race_on_rows("batch, 10^7 rows, -10^9 to 10^9", -1'000'000'000, folder.path());
}

}  // namespace bench
