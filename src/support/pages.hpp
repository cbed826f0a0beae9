#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

// The C library keeps what a thread frees for that thread's later use. So threads that take turns
// with one budget would each end up holding all of it, unless they give the pages back.
namespace knightpath {

/// While it lives, this thread gives back the pages of each block of at least so many bytes.
class ReturningPages {
 public:
  explicit ReturningPages(std::size_t least_bytes);
  ReturningPages(const ReturningPages&) = delete;
  ReturningPages& operator=(const ReturningPages&) = delete;
  ~ReturningPages();

 private:
  std::size_t outer_least_bytes_;
};

/// To be called just before a block is freed.
void return_pages(void* block, std::size_t bytes);

template <class Value>
struct ReturningAllocator {
  using value_type = Value;

  Value* allocate(std::size_t size) { return std::allocator<Value>().allocate(size); }
  void deallocate(Value* values, std::size_t size) {
    return_pages(values, size * sizeof(Value));
    std::allocator<Value>().deallocate(values, size);
  }
  bool operator==(const ReturningAllocator&) const = default;
};

/// A vector that may take a large part of the budget.
template <class Value>
using LargeVector = std::vector<Value, ReturningAllocator<Value>>;

}  // namespace knightpath
