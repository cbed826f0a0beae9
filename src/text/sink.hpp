#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "text/numbers.hpp"

namespace knightpath::text {

/// Collects output. A subclass passes it on in pieces, so that a long answer is never held whole.
class Sink {
 public:
  virtual ~Sink() = default;

  Sink& operator<<(std::string_view text) {
    buffer_ += text;
    return grew();
  }
  Sink& operator<<(std::int64_t value) {
    append_integer(buffer_, value);
    return grew();
  }
  Sink& operator<<(char) = delete;

  /// Passes on what has been collected, if there is somewhere for it to go.
  virtual void flush() {}

  [[nodiscard]] std::string& text() { return buffer_; }

 private:
  Sink& grew() {
    constexpr std::size_t piece_bytes = 1U << 19U;
    if (buffer_.size() >= piece_bytes) flush();
    return *this;
  }

  std::string buffer_;
};

}  // namespace knightpath::text
