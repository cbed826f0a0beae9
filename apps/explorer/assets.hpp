#pragma once

#include <span>
#include <string_view>

namespace knightpath::explorer {

struct Asset {
  std::string_view name;
  std::string_view text;
};

/// The files of web/, compiled in by cmake/embed.cmake.
std::span<const Asset> assets();

}  // namespace knightpath::explorer
