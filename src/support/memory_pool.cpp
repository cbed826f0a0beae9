#include "support/memory_pool.hpp"

#include <chrono>
#include <utility>

namespace knightpath {

MemoryClaim::MemoryClaim(MemoryPool& pool, Budget& budget, double bytes)
    : pool_(pool), budget_(budget), outer_(budget.claim_) {
  while (bytes_ < bytes) {
    budget.check_in();
    std::unique_lock lock(pool.mutex_);
    if (pool.claimants_ == 0) pool.claimed_ = 0;  // Drops any rounding error.
    if (pool.try_take(bytes)) {
      bytes_ = bytes;
      ++pool.claimants_;
    } else {
      pool.freed_.wait_for(lock, std::chrono::milliseconds(20));
    }
  }
  budget.claim_ = this;
}

MemoryClaim::~MemoryClaim() {
  budget_.claim_ = outer_;
  if (bytes_ == 0) return;
  const std::scoped_lock lock(pool_.mutex_);
  pool_.claimed_ -= bytes_;
  --pool_.claimants_;
  pool_.freed_.notify_all();
}

void MemoryClaim::raise_to(double in_all) {
  const double bytes = std::min(in_all - pool_.held_before_, pool_.capacity_);
  if (bytes <= bytes_) return;
  const std::scoped_lock lock(pool_.mutex_);
  if (!pool_.try_take(bytes - bytes_)) throw NoRoom{&pool_, bytes};
  if (bytes_ == 0) ++pool_.claimants_;
  bytes_ = bytes;
}

MemoryPool::MemoryPool(const Budget& owner)
    : capacity_(owner.free_bytes()),
      held_before_(static_cast<double>(owner.options().max_memory) - capacity_),
      outer_(owner.claim_) {}

bool MemoryPool::try_take(double bytes) {
  if (claimed_ + bytes > capacity_) return false;
  if (outer_ != nullptr) outer_->raise_to(held_before_ + claimed_ + bytes);
  claimed_ += bytes;
  double room = capacity_ - claimed_;
  std::erase_if(spares_, [&room](const Spare& spare) { return (room -= spare.bytes) < 0; });
  return true;
}

void MemoryPool::put_spare(Owner owner, std::shared_ptr<void> thing, double bytes) {
  const ReturningPages returning = returning_pages();
  const std::scoped_lock lock(mutex_);
  // Threads that have ended leave theirs behind.
  constexpr std::size_t most_spares = 256;
  if (spares_.size() == most_spares) spares_.erase(spares_.begin());
  spares_.push_back({owner, std::move(thing), bytes});
  try_take(0);
}

std::shared_ptr<void> MemoryPool::take_spare(Owner owner) {
  const std::scoped_lock lock(mutex_);
  const auto spare = std::ranges::find(spares_, owner, &Spare::owner);
  if (spare == spares_.end()) return nullptr;
  std::shared_ptr<void> thing = std::move(spare->thing);
  spares_.erase(spare);
  return thing;
}

void MemoryPool::drop_spares(const void* object) {
  const ReturningPages returning = returning_pages();
  const std::scoped_lock lock(mutex_);
  std::erase_if(spares_, [object](const Spare& spare) { return spare.owner.object == object; });
}

}  // namespace knightpath
