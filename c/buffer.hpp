#pragma once

#include <knightpath/knightpath.h>

#include <cstddef>
#include <cstdint>
#include <knightpath/count.hpp>
#include <knightpath/route.hpp>
#include <span>

#include "arguments.hpp"

namespace knightpath::c {

[[noreturn]] void refuse_room(const char* name, std::size_t room, std::size_t size);

/// Where an answer of unknown length goes, by the header's rules for `room` and `size`. It is made
/// before any other argument is checked, so that the size is 0 after a failure.
template <class T>
class Buffer {
 public:
  Buffer(T* first, std::size_t room, std::size_t* size, const char* name)
      : size_(required(size, "size") = 0), items_(array_of(first, room, name)), name_(name) {}

  [[nodiscard]] std::span<T> items() const { return items_; }

  /// Tells the caller the whole answer's size, and throws if that did not fit.
  void finish(std::uint64_t size) const {
    if (size > most_bytes / sizeof(T)) throw LimitExceeded("no memory would hold the answer");
    size_ = static_cast<std::size_t>(size);
    if (items_.data() != nullptr && size_ > items_.size()) refuse_room(name_, items_.size(), size_);
  }

 private:
  std::size_t& size_;
  std::span<T> items_;
  const char* name_;
};

/// One route after another.
void write_routes(std::span<const Route> routes, const Buffer<kp_square>& buffer);

inline void write_route(const Route& route, const Buffer<kp_square>& buffer) {
  write_routes({&route, 1}, buffer);
}

void write_count(const Count& count, const Options& options, const Buffer<char>& buffer);

}  // namespace knightpath::c
