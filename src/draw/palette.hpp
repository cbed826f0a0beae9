#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace knightpath::draw {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  bool operator==(const Colour&) const = default;
};

constexpr Colour rgb(std::uint32_t code) {
  return {static_cast<std::uint8_t>(code >> 16U), static_cast<std::uint8_t>(code >> 8U),
          static_cast<std::uint8_t>(code)};
}

/// `share` of `other`, and the rest of `colour`.
constexpr Colour mixed(Colour colour, Colour other, double share) {
  const auto mix = [share](std::uint8_t from, std::uint8_t to) {
    return static_cast<std::uint8_t>(static_cast<int>(2 * (from + (to - from) * share) + 1) / 2);
  };
  return {mix(colour.red, other.red), mix(colour.green, other.green), mix(colour.blue, other.blue)};
}

inline constexpr Colour paper = rgb(0xFFFFFF);
inline constexpr Colour ink = rgb(0x1F2328);
inline constexpr Colour faint_ink = rgb(0x59636E);
inline constexpr Colour light_square = rgb(0xF5EFE2);
inline constexpr Colour dark_square = rgb(0xD3C3A3);
inline constexpr Colour wall = rgb(0x2B2E33);
inline constexpr Colour unreached = rgb(0xECECEC);
inline constexpr Colour beyond = rgb(0xCBD5E4);
inline constexpr Colour dearest = rgb(0x7FA062);
inline constexpr Colour danger = rgb(0xB5452F);

/// After Okabe and Ito, whose colours stay apart for colour-blind readers.
constexpr Colour route_colour(std::size_t index) {
  constexpr std::array colours{rgb(0x0072B2), rgb(0xD55E00), rgb(0x00805E),
                               rgb(0xB0538A), rgb(0x9A6A00), rgb(0x444444)};
  return colours[index % colours.size()];
}

/// Viridis, from near (0) to far (1). Its lightness falls steadily, so it reads without hue; its
/// darkest end is left out, to stay apart from walls.
constexpr Colour heat(double share) {
  constexpr std::array stops{rgb(0xFDE725), rgb(0xADDC30), rgb(0x5EC962), rgb(0x28AE80),
                             rgb(0x21918C), rgb(0x2C728E), rgb(0x3B528B), rgb(0x472D7B)};
  const double place = share * (stops.size() - 1);
  const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
  return mixed(stops[below], stops[below + 1], place - static_cast<double>(below));
}

constexpr Colour heat(std::int64_t moves, std::int64_t least, std::int64_t greatest) {
  return heat(static_cast<double>(moves - least) /
              static_cast<double>(std::max<std::int64_t>(1, greatest - least)));
}

constexpr Colour ink_on(Colour background) {
  return 3 * background.red + 6 * background.green + background.blue > 1200 ? ink : paper;
}

}  // namespace knightpath::draw
