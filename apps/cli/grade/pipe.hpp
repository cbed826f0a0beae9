#pragma once

#include <string_view>
#include <utility>

namespace knightpath::cli {

/// Where a function's driver reads and writes, next after the standard streams.
inline constexpr int questions_descriptor = 3;
inline constexpr int replies_descriptor = 4;

/// An open file, closed when this goes.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  /// -1 once it is closed.
  [[nodiscard]] int number() const { return number_; }
  void close();

 private:
  int number_;
};

/// Neither end passes to a program that is started, or takes the number of one of its streams.
struct Pipe {
  /// Throws `LimitExceeded` if the system has no more.
  Pipe();

  Descriptor reader;
  Descriptor writer;
};

/// Throws `LimitExceeded`, with `errno` as the cause.
[[noreturn]] void fail_for_want_of(std::string_view resource);

}  // namespace knightpath::cli
