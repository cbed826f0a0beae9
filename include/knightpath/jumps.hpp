#pragma once

#include <initializer_list>
#include <knightpath/geometry.hpp>
#include <knightpath/leaper.hpp>
#include <memory>
#include <span>
#include <utility>

namespace knightpath {

namespace detail {
struct Access;
struct JumpList;
}  // namespace detail

/// A piece that is more, or less, than one leaper. Immutable and cheap to copy.
/// A repeated jump counts once. Making one throws `InvalidInput` unless there are from 1 to 256
/// jumps, with steps of at most 1000 and none of them 0,0.
class Jumps {
 public:
  /// The jumps of all, each leaper's in turn: `Jumps{wazir, ferz}` is the king.
  explicit Jumps(std::span<const Leaper> leapers);
  Jumps(std::initializer_list<Leaper> leapers)
      : Jumps(std::span{leapers.begin(), leapers.size()}) {}

  /// Just these jumps, in this order, one way.
  static Jumps only(std::span<const Offset> jumps);
  static Jumps only(std::initializer_list<Offset> jumps) {
    return only(std::span{jumps.begin(), jumps.size()});
  }

  /// A knight that cannot pass a wall on the next square along its long step.
  static Jumps xiangqi_horse();

  /// The jumps, in the order in which routes try them. The view lasts as long as any copy of this.
  [[nodiscard]] std::span<const Offset> offsets() const;

 private:
  friend struct detail::Access;
  explicit Jumps(std::shared_ptr<const detail::JumpList> data) : data_(std::move(data)) {}

  std::shared_ptr<const detail::JumpList> data_;
};

}  // namespace knightpath
