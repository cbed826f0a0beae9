#include "cli/output.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>

#include "cli/console.hpp"
#include "text/strings.hpp"

namespace knightpath::cli {
namespace {

std::atomic<const char*> draft_to_remove = nullptr;

extern "C" void remove_draft_and_die(int signal_number) {
  if (const char* draft = draft_to_remove) unlink(draft);
  std::signal(signal_number, SIG_DFL);
  std::raise(signal_number);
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
    std::error_code unknown;
    const std::filesystem::file_status status = std::filesystem::status(*path, unknown);
    if (exists(status) && !is_regular_file(status)) {
      descriptor_ =
          open(path->c_str(), O_WRONLY | O_CLOEXEC);  // A device or a pipe cannot be replaced.
    } else {
      open_draft(*path);
    }
    if (descriptor_ < 0) fail();
  }
  is_terminal_ = isatty(descriptor_) != 0;
}

void Output::open_draft(const std::filesystem::path& path) {
  std::error_code unknown;
  destination_ = std::filesystem::weakly_canonical(path, unknown);  // A link stays a link.
  if (unknown) destination_ = path;
  struct stat old{};
  const bool replaces = stat(destination_.c_str(), &old) == 0;
  if (replaces && access(destination_.c_str(), W_OK) != 0) fail();
  draft_ = destination_.parent_path() / ".knight-XXXXXX";
  descriptor_ = mkstemp(draft_.data());
  if (descriptor_ < 0) return;
  fchmod(descriptor_, replaces ? old.st_mode & 0777U : mode_of_new_files());
  draft_to_remove = draft_.c_str();
  for (const int signal_number : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(signal_number, remove_draft_and_die) == SIG_IGN) {
      std::signal(signal_number, SIG_IGN);
    }
  }
}

Output::~Output() {
  if (descriptor_ != STDOUT_FILENO) close(descriptor_);
  if (draft_.empty()) return;
  draft_to_remove = nullptr;
  unlink(draft_.c_str());
}

void Output::fail() const {
  const std::string reason = std::generic_category().message(errno);
  throw InvalidInput(fmt::format("cannot write {}: {}", name_, reason));
}

void Output::write(std::string_view bytes) {
  if (is_terminal_) clear_progress();
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno == EPIPE) {
      clear_progress();
      std::_Exit(0);  // At once: another thread may be waiting for input that never comes.
    } else if (errno != EINTR) {
      fail();
    }
  }
}

void Output::flush() {
  write(text());
  text().clear();
}

void Output::finish() {
  flush();
  if (draft_.empty()) return;
  if (fsync(descriptor_) != 0 || rename(draft_.c_str(), destination_.c_str()) != 0) fail();
  draft_to_remove = nullptr;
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
