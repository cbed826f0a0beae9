#include "cli/output.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <cstdlib>
#include <knightpath/error.hpp>
#include <system_error>

#include "cli/console.hpp"
#include "cli/descriptor.hpp"
#include "cli/sudden_exit.hpp"
#include "text/strings.hpp"

namespace knightpath::cli {
namespace {

namespace fs = std::filesystem;

/// The descriptor that a name like /dev/fd/1 stands for.
std::optional<int> descriptor_named(const fs::path& path) {
  const std::string name = path.filename().native();
  int number = 0;
  const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), number);
  std::error_code unknown;
  const bool is_descriptor = error == std::errc{} && end == name.data() + name.size() &&
                             (fs::equivalent(path.parent_path(), "/dev/fd", unknown) ||
                              fs::equivalent(path.parent_path(), "/proc/self/fd", unknown));
  return is_descriptor ? std::optional(number) : std::nullopt;
}

/// Where a chain of links leads, whether or not a file is there yet. It stops at a descriptor, and
/// at a link only if the chain is a loop.
fs::path end_of_links(fs::path path) {
  constexpr int most_links = 40;
  for (int links = 0; links < most_links && !descriptor_named(path); ++links) {
    std::error_code not_a_link;
    const fs::path target = fs::read_symlink(path, not_a_link);
    if (not_a_link) break;
    path = path.parent_path() / target;
  }
  return path;
}

mode_t mode_of_new_files() {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

}  // namespace

Output::Output(const std::optional<std::string>& path) {
  if (path && *path != "-" && *path != "/dev/stdout") {
    name_ = text::printable(*path);
    destination_ = end_of_links(*path);
    std::error_code unknown;
    const fs::file_status status = fs::symlink_status(destination_, unknown);
    if (const auto named = descriptor_named(destination_)) {
      // Opening it anew would lose its place, and erase a log that is being appended to.
      descriptor_ = fcntl(*named, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    } else if (exists(status) && !is_regular_file(status)) {
      descriptor_ =
          open(path->c_str(), O_WRONLY | O_CLOEXEC);  // A device or a pipe cannot be replaced.
    } else {
      open_draft();
    }
    if (descriptor_ < 0) fail();
  }
  is_terminal_ = isatty(descriptor_) != 0;
}

void Output::open_draft() {
  struct stat old{};
  const bool replaces = stat(destination_.c_str(), &old) == 0;
  if (replaces && access(destination_.c_str(), W_OK) != 0) fail();
  draft_ = destination_.parent_path() / ".knight-XXXXXX";
  descriptor_ = mkstemp(draft_.data());
  if (descriptor_ < 0 && replaces) {
    // The folder takes no new file, so the draft waits elsewhere to be copied over the old one.
    draft_ = fs::temp_directory_path() / ".knight-XXXXXX";
    descriptor_ = mkstemp(draft_.data());
    is_draft_elsewhere_ = true;
  }
  if (descriptor_ < 0) return;
  if (!is_draft_elsewhere_) {
    fchmod(descriptor_, replaces ? old.st_mode & 0777U : mode_of_new_files());
  }
  remove_on_sudden_exit(draft_.c_str());
}

Output::~Output() {
  if (descriptor_ != STDOUT_FILENO) close(descriptor_);
  if (draft_.empty()) return;
  unlink(draft_.c_str());
  remove_on_sudden_exit(nullptr);
}

void Output::fail() const {
  const std::string reason = std::generic_category().message(errno);
  throw InvalidInput(fmt::format("cannot write {}: {}", name_, reason));
}

void Output::write(std::string_view bytes) {
  if (is_terminal_) make_way_for(bytes);
  if (write_all(descriptor_, bytes)) return;
  if (errno != EPIPE) fail();
  clear_progress();
  // At once: another thread may be waiting for input that never comes.
  std::_Exit(static_cast<int>(outcome_()));
}

void Output::flush() {
  write(text());
  text().clear();
}

void Output::copy_draft() const {
  const int file = open(destination_.c_str(), O_WRONLY | O_CLOEXEC);
  if (file < 0) fail();
  const bool is_copied = copy_over(descriptor_, file);
  const int cause = errno;
  close(file);
  errno = cause;
  if (!is_copied) fail();
  unlink(draft_.c_str());
}

void Output::finish(ExitCode code) {
  if_pipe_closes([code] { return code; });
  flush();
  if (!draft_.empty() && fsync(descriptor_) != 0) fail();
  cancel_deadline();
  if (draft_.empty()) return;
  // A shared folder, or a file that is mounted by itself, refuses the renaming too.
  if (is_draft_elsewhere_ || rename(draft_.c_str(), destination_.c_str()) != 0) copy_draft();
  remove_on_sudden_exit(nullptr);
  draft_.clear();
}

draw::Terminal Output::terminal() const {
  winsize size{};
  const bool has_size = ioctl(descriptor_, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
  const auto setting = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value == nullptr ? "" : value);
  };
  return {has_size ? size.ws_col : 100,
          is_terminal_ && setting("NO_COLOR").empty() && setting("TERM") != "dumb"};
}

}  // namespace knightpath::cli
