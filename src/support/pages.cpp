#include "support/pages.hpp"

#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace knightpath {
namespace {

thread_local std::size_t least_returned_bytes = SIZE_MAX;

}  // namespace

ReturningPages::ReturningPages(std::size_t least_bytes)
    : outer_least_bytes_(std::exchange(least_returned_bytes, least_bytes)) {}

ReturningPages::~ReturningPages() { least_returned_bytes = outer_least_bytes_; }

void return_pages([[maybe_unused]] void* block, std::size_t bytes) {
  if (bytes < least_returned_bytes) return;
#ifdef __linux__
  const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  if (std::align(page, page, block, bytes) != nullptr) {
    madvise(block, bytes / page * page, MADV_DONTNEED);
  }
#endif
}

}  // namespace knightpath
