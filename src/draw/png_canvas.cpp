#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

#include "draw/canvas.hpp"
#include "draw/shapes.hpp"

namespace knightpath::draw {
namespace {

double distance_to_segment(Point point, Point start, Point end) {
  const Point along = end - start;
  const Point away = point - start;
  const double length_squared = along.x * along.x + along.y * along.y;
  const double share =
      length_squared == 0
          ? 0
          : std::clamp((away.x * along.x + away.y * along.y) / length_squared, 0.0, 1.0);
  const Point gap = away - along * share;
  return std::sqrt(gap.x * gap.x + gap.y * gap.y);
}

/// Negative inside the polygon.
double signed_distance(Point point, const Polyline& outline) {
  double nearest = std::numeric_limits<double>::max();
  bool inside = false;
  Point start = outline.back();
  for (const Point end : outline) {
    nearest = std::min(nearest, distance_to_segment(point, start, end));
    if ((start.y > point.y) != (end.y > point.y) &&
        point.x < start.x + (end.x - start.x) * (point.y - start.y) / (end.y - start.y)) {
      inside = !inside;
    }
    start = end;
  }
  return inside ? -nearest : nearest;
}

/// Smooths edges by covering each pixel according to its distance from the shape.
class PngCanvas final : public Canvas {
 public:
  PngCanvas(Point size, double zoom, Budget& budget)
      : budget_(budget), zoom_(zoom), image_{to_pixel(size.x), to_pixel(size.y), {}} {
    image_.pixels.assign(image_.width * image_.height, paper);
    coverage_.resize(image_.pixels.size());
  }

  void blocks(const Image& image, Point corner, Point size) override {
    const std::size_t width = to_pixel(size.x);
    const std::size_t height = to_pixel(size.y);
    for (std::size_t y = 0; y < height; ++y) {
      const Colour* source = &image.pixels[y * image.height / height * image.width];
      Colour* row = &image_.pixels[(to_pixel(corner.y) + y) * image_.width + to_pixel(corner.x)];
      for (std::size_t x = 0; x < width; ++x) row[x] = source[x * image.width / width];
    }
  }

  void fill(const Polyline& outline, Colour colour) override {
    cover(outline, 0, [&outline](Point point) { return signed_distance(point, outline); });
    paint(colour);
  }

  void stroke(const Polyline& line, double width, Colour colour) override {
    cover_line(line, width);
    paint(colour);
  }

  void disc(Point centre, double radius, Colour colour) override {
    stroke({centre, centre}, 2 * radius, colour);
  }

  void label(std::string_view text, Point at, double size, Colour colour, Anchor anchor) override {
    const double advance = character_width * size;
    at.x -= advance * static_cast<double>(text.size()) * static_cast<double>(anchor) / 2;
    for (const char character : text) {
      for (const Polyline& line : character_strokes(character, at, size)) {
        cover_line(line, size * 0.1);
      }
      at.x += advance;
    }
    paint(colour);
  }

  std::string finish() override { return encode_png(image_, budget_); }

 private:
  [[nodiscard]] std::size_t to_pixel(double units) const {
    return static_cast<std::size_t>(std::max(0L, std::lround(units * zoom_)));
  }

  template <class Distance>
  void cover(std::span<const Point> points, double radius, Distance distance) {
    const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
    const double reach = radius + 1;
    const std::size_t end_x = std::min(image_.width, to_pixel(right.x + reach));
    const std::size_t end_y = std::min(image_.height, to_pixel(bottom.y + reach));
    for (std::size_t y = to_pixel(top.y - reach); y < end_y; ++y) {
      budget_.spend(end_x - std::min(end_x, to_pixel(left.x - reach)));
      for (std::size_t x = to_pixel(left.x - reach); x < end_x; ++x) {
        const Point centre =
            Point{static_cast<double>(x) + 0.5, static_cast<double>(y) + 0.5} * (1 / zoom_);
        const auto share =
            static_cast<float>(std::min(1.0, 0.5 + (radius - distance(centre)) * zoom_));
        float& covered = coverage_[y * image_.width + x];
        if (share <= covered) continue;
        if (covered == 0) touched_.push_back(y * image_.width + x);
        covered = share;
      }
    }
  }

  void cover_line(const Polyline& line, double width) {
    for (std::size_t index = 1; index < line.size(); ++index) {
      cover(std::span(line).subspan(index - 1, 2), width / 2,
            [&](Point point) { return distance_to_segment(point, line[index - 1], line[index]); });
    }
  }

  void paint(Colour colour) {
    for (const std::size_t index : touched_) {
      image_.pixels[index] =
          mixed(image_.pixels[index], colour, std::exchange(coverage_[index], 0.0F));
    }
    touched_.clear();
  }

  Budget& budget_;
  double zoom_;
  Image image_;
  std::vector<float> coverage_;
  std::vector<std::size_t> touched_;
};

}  // namespace

std::unique_ptr<Canvas> png_canvas(Point size, double zoom, Budget& budget) {
  return std::make_unique<PngCanvas>(size, zoom, budget);
}

}  // namespace knightpath::draw
