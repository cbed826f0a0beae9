#include <fmt/format.h>

#include <array>
#include <map>
#include <utility>

#include "draw/canvas.hpp"

namespace knightpath::draw {
namespace {

std::string hex(Colour colour) {
  return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

std::string points(const Polyline& line) {
  std::string text;
  for (const Point point : line) {
    text += fmt::format("{}{:.1f},{:.1f}", text.empty() ? "" : " ", point.x, point.y);
  }
  return text;
}

std::string base64(std::string_view bytes) {
  constexpr std::string_view alphabet =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t start = 0; start < bytes.size(); start += 3) {
    const std::string_view group = bytes.substr(start, 3);
    unsigned bits = 0;
    for (std::size_t index = 0; index < 3; ++index) {
      bits = bits << 8U | (index < group.size() ? static_cast<unsigned char>(group[index]) : 0U);
    }
    for (std::size_t index = 0; index < 4; ++index) {
      text += index <= group.size() ? alphabet[bits >> (18 - 6 * index) & 63U] : '=';
    }
  }
  return text;
}

class SvgCanvas final : public Canvas {
 public:
  SvgCanvas(Point size, Budget& budget)
      : budget_(budget),
        svg_(fmt::format(
            R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
            R"(width="{0}" height="{1}" viewBox="0 0 {0} {1}" font-family="Helvetica, Arial, sans-serif" )"
            R"(stroke-linecap="round" stroke-linejoin="round">)"
            "\n"
            R"(<rect width="{0}" height="{1}" fill="{2}"/>)"
            "\n",
            size.x, size.y, hex(paper))) {}

  void blocks(const Image& image, Point corner, Point size) override {
    // A viewer would crawl through a million rectangles, so a large grid is an embedded bitmap.
    constexpr std::size_t most_rectangles = 128UL * 128;
    if (image.pixels.size() > most_rectangles) {
      add(fmt::format(R"(<image x="{}" y="{}" width="{}" height="{}" preserveAspectRatio="none" )"
                      R"(image-rendering="optimizeSpeed" style="image-rendering:pixelated" )"
                      R"(xlink:href="data:image/png;base64,{}"/>)",
                      corner.x, corner.y, size.x, size.y, base64(encode_png(image, budget_))));
      return;
    }
    std::map<std::string, std::string> paths;
    for (std::size_t index = 0; index < image.pixels.size(); ++index) {
      paths[hex(image.pixels[index])] +=
          fmt::format("M{} {}h1v1h-1z", index % image.width, index / image.width);
    }
    add(fmt::format(
        R"svg(<g transform="translate({} {}) scale({} {})" shape-rendering="crispEdges">)svg",
        corner.x, corner.y, size.x / static_cast<double>(image.width),
        size.y / static_cast<double>(image.height)));
    for (const auto& [colour, path] : paths) {
      add(fmt::format(R"(<path fill="{}" d="{}"/>)", colour, path));
    }
    add("</g>");
  }

  void fill(const Polyline& outline, Colour colour) override {
    add(fmt::format(R"(<polygon fill="{}" points="{}"/>)", hex(colour), points(outline)));
  }

  void stroke(const Polyline& line, double width, Colour colour) override {
    add(fmt::format(R"(<polyline fill="none" stroke="{}" stroke-width="{:.2f}" points="{}"/>)",
                    hex(colour), width, points(line)));
  }

  void disc(Point centre, double radius, Colour colour) override {
    add(fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" fill="{}"/>)", centre.x, centre.y,
                    radius, hex(colour)));
  }

  void label(std::string_view text, Point at, double size, Colour colour, Anchor anchor) override {
    constexpr std::array anchors{"start", "middle", "end"};
    constexpr double half_digit_height = 0.355;
    add(fmt::format(
        R"(<text x="{:.1f}" y="{:.1f}" font-size="{:.1f}" fill="{}" text-anchor="{}">{}</text>)",
        at.x, at.y + half_digit_height * size, size, hex(colour),
        anchors[static_cast<std::size_t>(anchor)], text));
  }

  std::string finish() override { return std::move(svg_) + "</svg>\n"; }

 private:
  void add(std::string_view element) {
    budget_.spend(element.size() / 8);
    svg_.append(element).append("\n");
  }

  Budget& budget_;
  std::string svg_;
};

}  // namespace

std::unique_ptr<Canvas> svg_canvas(Point size, Budget& budget) {
  return std::make_unique<SvgCanvas>(size, budget);
}

}  // namespace knightpath::draw
