#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "draw/canvas.hpp"
#include "draw/cost_bands.hpp"
#include "draw/diagram.hpp"

namespace knightpath::draw {

/// What the colours of open squares mean, in a picture of a field or of costs.
class Legend {
 public:
  /// The diagram must outlive it.
  Legend(const Diagram& diagram, const Box& window, Budget& budget);

  /// Nothing if the picture has neither.
  [[nodiscard]] std::optional<Colour> colour_of(Square square) const;
  /// The greatest distance in the field.
  [[nodiscard]] std::int64_t furthest() const { return furthest_; }

  /// 0 if there is nothing to explain.
  [[nodiscard]] double width() const;
  void draw(Canvas& canvas, Point corner) const;

 private:
  struct Key {
    Colour colour;
    std::string text;

    [[nodiscard]] double width() const;
  };

  void add_keys_of_field(const Box& window, Budget& budget);
  [[nodiscard]] double scale_width() const;
  void draw_scale(Canvas& canvas, Point corner) const;

  const Diagram& diagram_;
  std::int64_t nearest_ = 0;
  std::int64_t furthest_ = 0;
  bool is_cut_short_ = false;
  /// For a field that stops at some distance: which squares have any route, if that is known.
  std::optional<Field> uncut_;
  std::vector<CostBand> bands_;
  std::vector<Key> keys_;
};

}  // namespace knightpath::draw
