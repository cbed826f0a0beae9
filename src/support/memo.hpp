#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <utility>

namespace knightpath {

/// A value that is worked out when first wanted, and then kept. Safe to share among threads: none
/// waits for another's work, and the first to finish is the one kept. A copy starts empty.
class Memo {
 public:
  Memo() = default;
  Memo(const Memo& /*other*/) {}
  Memo& operator=(const Memo&) = delete;

  /// Null until the value has been made. Every use of one memo names the same type.
  template <class Value>
  [[nodiscard]] const Value* find() const {
    return static_cast<const Value*>(ready_.load(std::memory_order_acquire));
  }

  template <class Value, class Make>
  const Value& get(Make make) const {
    if (find<Value>() == nullptr) {
      auto made = std::make_shared<const Value>(make());
      const std::scoped_lock lock(mutex_);
      if (!value_) value_ = std::move(made);
      ready_.store(value_.get(), std::memory_order_release);
    }
    return *find<Value>();
  }

 private:
  mutable std::mutex mutex_;
  mutable std::shared_ptr<const void> value_;
  mutable std::atomic<const void*> ready_ = nullptr;
};

}  // namespace knightpath
