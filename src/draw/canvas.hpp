#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "draw/palette.hpp"
#include "support/budget.hpp"

namespace knightpath::draw {

struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point point, double factor) {
    return {point.x * factor, point.y * factor};
  }
};

using Polyline = std::vector<Point>;

struct Image {
  std::size_t width = 0;
  std::size_t height = 0;
  /// Row by row from the top.
  std::vector<Colour> pixels;
};

std::string encode_png(const Image& image, Budget& budget);

enum class Anchor : std::uint8_t { start, middle, end };

/// The width of a digit, in font sizes; enough for any of the usual sans-serif faces.
inline constexpr double character_width = 0.62;

/// A white surface, with y running down.
class Canvas {
 public:
  virtual ~Canvas() = default;

  /// Stretches the image over a rectangle, with each pixel a sharp block.
  virtual void blocks(const Image& image, Point corner, Point size) = 0;
  virtual void fill(const Polyline& outline, Colour colour) = 0;
  /// With round ends and joins.
  virtual void stroke(const Polyline& line, double width, Colour colour) = 0;
  virtual void disc(Point centre, double radius, Colour colour) = 0;
  /// Digits, lower-case letters, spaces and minus signs, centred on the height of `at`.
  virtual void label(std::string_view text, Point at, double size, Colour colour,
                     Anchor anchor) = 0;

  /// The file.
  virtual std::string finish() = 0;
};

std::unique_ptr<Canvas> svg_canvas(Point size, Budget& budget);
/// With `zoom` pixels to a unit.
std::unique_ptr<Canvas> png_canvas(Point size, double zoom, Budget& budget);

}  // namespace knightpath::draw
