#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>

namespace knightpath {

/// Zeroed integers on a cache-line boundary. It uses calloc because the system zeroes large blocks
/// lazily: a search pays only for the pages that it visits.
template <class Integer>
class ZeroedArray {
 public:
  ZeroedArray() = default;

  explicit ZeroedArray(std::size_t size) {
    constexpr std::size_t cache_line = 64;
    std::size_t bytes = size * sizeof(Integer) + cache_line;
    block_.reset(std::calloc(bytes, 1));
    void* start = block_.get();
    if (start == nullptr) throw std::bad_alloc();
    data_ = static_cast<Integer*>(std::align(cache_line, bytes - cache_line, start, bytes));
  }

  [[nodiscard]] Integer* data() { return data_; }
  [[nodiscard]] const Integer* data() const { return data_; }
  Integer& operator[](std::size_t index) { return data_[index]; }
  const Integer& operator[](std::size_t index) const { return data_[index]; }

 private:
  struct Free {
    void operator()(void* block) const { std::free(block); }
  };

  std::unique_ptr<void, Free> block_;
  Integer* data_ = nullptr;
};

}  // namespace knightpath
