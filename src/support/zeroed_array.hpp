#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>

#include "support/pages.hpp"

namespace knightpath {

/// Zeroed plain values on a cache-line boundary. It uses calloc because the system zeroes large
/// blocks lazily: a search pays only for the pages that it visits.
template <class Value>
class ZeroedArray {
 public:
  ZeroedArray() = default;

  explicit ZeroedArray(std::size_t size) {
    constexpr std::size_t cache_line = 64;
    std::size_t bytes = size * sizeof(Value) + cache_line;
    block_ = {std::calloc(bytes, 1), Free{bytes}};
    void* start = block_.get();
    if (start == nullptr) throw std::bad_alloc();
    data_ = static_cast<Value*>(std::align(cache_line, bytes - cache_line, start, bytes));
  }

  [[nodiscard]] Value* data() { return data_; }
  [[nodiscard]] const Value* data() const { return data_; }
  Value& operator[](std::size_t index) { return data_[index]; }
  const Value& operator[](std::size_t index) const { return data_[index]; }

 private:
  struct Free {
    std::size_t bytes;

    void operator()(void* block) const {
      return_pages(block, bytes);
      std::free(block);
    }
  };

  std::unique_ptr<void, Free> block_{nullptr, Free{0}};
  Value* data_ = nullptr;
};

}  // namespace knightpath
