#pragma once

#include <string_view>

namespace knightpath::cli {

/// Writes every byte, waiting for room even if the descriptor does not block. False on a failure,
/// which `errno` then names.
[[nodiscard]] bool write_all(int descriptor, std::string_view bytes);

/// Makes one regular file's contents those of another, with no signal let in halfway. False on a
/// failure, which `errno` then names; for want of room, that comes before any change.
[[nodiscard]] bool copy_over(int source, int destination);

}  // namespace knightpath::cli
