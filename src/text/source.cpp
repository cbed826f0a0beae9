#include "text/source.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <knightpath/error.hpp>
#include <memory>
#include <system_error>
#include <utility>

#include "text/strings.hpp"

namespace knightpath::text {
namespace {

constexpr std::size_t chunk_bytes = 1U << 16U;

[[noreturn]] void fail_to_read(const std::string& name) {
  const std::string reason = std::generic_category().message(errno);
  throw InvalidInput(fmt::format("cannot read {}: {}", name, reason));
}

void append_utf8(std::string& out, char32_t code) {
  const unsigned tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  const unsigned lead = tail == 0 ? 0 : 0xFF80U >> tail;
  out += static_cast<char>(lead | code >> (6 * tail));
  for (unsigned left = tail; left-- > 0;) {
    out += static_cast<char>(0x80U | (code >> (6 * left) & 0x3FU));
  }
}

}  // namespace

TextSource::TextSource(std::string name, ByteReader reader, std::optional<std::uint64_t> size)
    : name_(std::move(name)), reader_(std::move(reader)), size_(size) {}

TextSource TextSource::of_descriptor(const std::string& name,
                                     std::shared_ptr<const int> descriptor) {
  struct stat status{};
  const bool is_file = fstat(*descriptor, &status) == 0 && S_ISREG(status.st_mode);
  const int stream = is_file ? -1 : *descriptor;
  auto reader = [name, descriptor = std::move(descriptor)](char* out, std::size_t capacity) {
    while (true) {
      const ssize_t count = ::read(*descriptor, out, capacity);
      if (count >= 0) return static_cast<std::size_t>(count);
      if (errno != EINTR) fail_to_read(name);
    }
  };
  TextSource source(name, std::move(reader),
                    is_file ? std::optional<std::uint64_t>(status.st_size) : std::nullopt);
  source.stream_ = stream;
  return source;
}

TextSource TextSource::open(const std::filesystem::path& path) {
  const std::string name = printable(path.native());
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) fail_to_read(name);
  return of_descriptor(name, {new int(descriptor), [](const int* owned) {
                                close(*owned);
                                delete owned;
                              }});
}

TextSource TextSource::standard_input() {
  return of_descriptor("standard input", std::make_shared<int>(STDIN_FILENO));
}

TextSource TextSource::of(std::string bytes) {
  const std::size_t size = bytes.size();
  return {
      "the text",
      [bytes = std::move(bytes), done = std::size_t{0}](char* out, std::size_t capacity) mutable {
        const std::size_t count = bytes.copy(out, capacity, done);
        done += count;
        return count;
      },
      size};
}

bool TextSource::read_more_raw() {
  if (ended_) return false;
  const std::size_t before = raw_.size();
  raw_.resize(before + chunk_bytes);
  const std::size_t count = reader_(&raw_[before], chunk_bytes);
  raw_.resize(before + count);
  bytes_read_ += count;
  ended_ = count == 0;
  return !ended_;
}

void TextSource::detect_encoding() {
  constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
  while ((raw_.size() < 2 || raw_ == utf8_mark.substr(0, 2)) && read_more_raw()) {
  }
  const bool marked_little = raw_.starts_with("\xFF\xFE");
  const bool marked_big = raw_.starts_with("\xFE\xFF");
  // Without a mark, UTF-16 shows as a zero byte beside the first character.
  const bool one_zero = raw_.size() >= 2 && (raw_[0] == 0) != (raw_[1] == 0);
  if (marked_little || marked_big || one_zero) {
    encoding_ = marked_big || raw_[0] == 0 ? Encoding::utf16_big : Encoding::utf16_little;
    if (!one_zero) raw_.erase(0, 2);
  } else {
    encoding_ = Encoding::utf8;
    decoded_ = std::exchange(raw_, {});
    if (decoded_.starts_with(utf8_mark)) decoded_.erase(0, utf8_mark.size());
  }
}

void TextSource::transcode() {
  const std::size_t high = encoding_ == Encoding::utf16_big ? 0 : 1;
  const auto unit_at = [&](std::size_t index) -> char32_t {
    return static_cast<unsigned char>(raw_[index + high]) * 256U +
           static_cast<unsigned char>(raw_[index + 1 - high]);
  };
  constexpr char32_t replacement = 0xFFFD;
  std::size_t index = 0;
  for (; index + 2 <= raw_.size(); index += 2) {
    char32_t code = unit_at(index);
    if (code >> 10U == 0x36) {
      if (index + 4 > raw_.size()) break;
      if (unit_at(index + 2) >> 10U == 0x37) {
        index += 2;
        code = 0x10000 + ((code & 0x3FFU) << 10U | (unit_at(index) & 0x3FFU));
      }
    }
    append_utf8(decoded_, code >> 11U == 0x1B ? replacement : code);
  }
  raw_.erase(0, index);
  if (ended_ && !std::exchange(raw_, {}).empty()) append_utf8(decoded_, replacement);
}

std::size_t TextSource::read_utf8(char* out, std::size_t capacity) {
  if (encoding_ == Encoding::unknown) detect_encoding();
  if (encoding_ != Encoding::utf8) {
    for (transcode(); decoded_.empty() && !ended_; transcode()) read_more_raw();
  } else if (decoded_.empty() && !ended_) {
    const std::size_t count = reader_(out, capacity);
    bytes_read_ += count;
    ended_ = count == 0;
    return count;
  }
  const std::size_t count = decoded_.copy(out, capacity);
  decoded_.erase(0, count);
  return count;
}

/// The first line's end decides for the whole text, so ordinary files are never scanned.
std::size_t TextSource::mend_line_ends(char* text, std::size_t size) {
  const std::string_view view(text, size);
  if (line_end_ == LineEnd::after_cr) {
    line_end_ = view.front() == '\n' ? LineEnd::lf : LineEnd::cr;
    if (line_end_ == LineEnd::lf) std::memmove(text, text + 1, --size);
  } else if (line_end_ == LineEnd::unknown) {
    const std::size_t first = view.find_first_of("\r\n");
    if (first == std::string_view::npos) return size;
    const std::size_t after = view.find_first_not_of('\r', first);
    if (after == std::string_view::npos) {
      line_end_ = LineEnd::after_cr;
    } else {
      line_end_ = view[after] == '\n' ? LineEnd::lf : LineEnd::cr;
    }
  }
  if (line_end_ != LineEnd::lf) std::replace(text, text + size, '\r', '\n');
  return size;
}

std::size_t TextSource::read(char* out, std::size_t capacity) {
  while (const std::size_t count = read_utf8(out, capacity)) {
    if (const std::size_t kept = mend_line_ends(out, count)) return kept;
  }
  return 0;
}

bool TextSource::waits_in_vain() const {
  if (stream_ < 0 || ended_) return false;
  constexpr int milliseconds = 50;
  pollfd stream{stream_, POLLIN, 0};
  const int ready = poll(&stream, 1, milliseconds);
  return ready == 0 || (ready < 0 && errno == EINTR);
}

std::string TextSource::read_all(Budget& budget) {
  constexpr std::uint64_t most_bytes = 1U << 30U;
  std::string text;
  for (std::size_t count = 1; count != 0;) {
    if (size_.value_or(bytes_read_) > most_bytes || text.size() > 2 * most_bytes) {
      throw LimitExceeded(fmt::format("{} is past the limit of 1 GiB", name_));
    }
    const std::size_t before = text.size();
    text.reserve(static_cast<std::size_t>(size_.value_or(0)) + chunk_bytes);
    while (waits_in_vain()) budget.check_in();
    budget.spend(count);
    text.resize(before + chunk_bytes);
    count = read(&text[before], chunk_bytes);
    text.resize(before + count);
    if (text.find('\0', before) != std::string::npos) {
      throw InvalidInput(fmt::format("{} is not a text file", name_));
    }
  }
  return text;
}

}  // namespace knightpath::text
