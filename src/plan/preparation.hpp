#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "search/flood/landmarks.hpp"
#include "search/regions.hpp"

namespace knightpath {

/// What many questions on one map can share. It is made once their searches have cost about as much
/// as making it will, so it never more than doubles the time. Safe to share among threads.
class Preparation {
 public:
  struct Tables {
    search::Regions regions;
    /// Only for reversible moves, and if they fit.
    std::optional<search::Landmarks> landmarks;
  };

  /// Plans on at most a quarter of the memory.
  Preparation(const MoveGraph& graph, const Options& options);

  /// What the tables will take, which the owner must set aside.
  [[nodiscard]] double bytes() const { return bytes_; }

  /// Null until they have been made.
  [[nodiscard]] const Tables* tables() const { return ready_.load(std::memory_order_acquire); }

  /// Takes note of a search that the tables would have shortened, and makes them if it is time.
  void note_search(std::uint64_t units, const MoveGraph& graph, Budget& budget);

 private:
  double bytes_ = 0;
  bool wants_landmarks_ = false;
  std::atomic<std::uint64_t> units_ = 0;
  std::atomic<bool> is_begun_ = false;
  std::unique_ptr<const Tables> tables_;
  std::atomic<const Tables*> ready_ = nullptr;
};

}  // namespace knightpath
