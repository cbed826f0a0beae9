#include "draw/legend.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "draw/page.hpp"
#include "questions/field/field.hpp"

namespace knightpath::draw {
namespace {

constexpr Point scale_size{220, 14};

void draw_caption(Canvas& canvas, const std::string& text, Point above, Anchor anchor) {
  canvas.label(text, above + Point{0, scale_size.y + 13}, Page::label_size, faint_ink, anchor);
}

/// The same view with no `within`, if that is sure to be quick.
std::optional<Field> uncut_field(const detail::FieldData& cut, const Options& options) {
  constexpr double most_squares = 1 << 24;
  const bool is_arithmetic = cut.graph.terrain().is_open_plane() && cut.graph.leaper();
  const double work = is_arithmetic ? area(cut.box()) * static_cast<double>(cut.sources.size())
                                    : area(cut.graph.box());
  if (work > most_squares) return std::nullopt;
  try {
    return field(cut.graph.board(), cut.sources, {bounds_of(cut.box())}, options);
  } catch (const LimitExceeded& error) {
    if (error.limit() == Limit::time) throw;
    return std::nullopt;  // The picture does not need it.
  }
}

}  // namespace

Legend::Legend(const Diagram& diagram, const Box& window, Budget& budget) : diagram_(diagram) {
  if (diagram.field) {
    add_keys_of_field(window, budget);
  } else if (diagram.costs) {
    bands_ = cost_bands(*diagram.costs, window, budget);
    for (const CostBand& band : bands_) keys_.push_back({band.colour, "cost " + band.label});
  } else {
    return;
  }
  if (!diagram.position && diagram.board.has_walls()) keys_.push_back({wall, "blocked"});
}

void Legend::add_keys_of_field(const Box& window, Budget& budget) {
  std::tie(nearest_, furthest_) = diagram_.distance_range(budget);
  const detail::FieldData& field = data_of(diagram_.field.value());
  is_cut_short_ = field.within.has_value();
  bool shows_no_route = !is_cut_short_;
  if (field.within) {
    keys_.push_back({beyond, "beyond " + std::to_string(*field.within)});
    uncut_ = uncut_field(field, budget.options());
  }
  if (uncut_) {
    for_each_square(window, [&](Square square) {
      budget.spend();
      shows_no_route |= !uncut_->at(square) && !diagram_.board.is_blocked(square);
    });
  }
  if (shows_no_route) keys_.push_back({unreached, "no route"});
}

std::optional<Colour> Legend::colour_of(Square square) const {
  if (diagram_.field) {
    if (const Moves moves = diagram_.field->at(square)) return heat(*moves, nearest_, furthest_);
    return is_cut_short_ && (!uncut_ || uncut_->at(square)) ? beyond : unreached;
  }
  const Moves cost = diagram_.costs ? diagram_.costs->at(square) : std::nullopt;
  return cost ? std::optional(band_of(bands_, *cost).colour) : std::nullopt;
}

double Legend::Key::width() const { return label_width(text.size()) + 14; }

double Legend::scale_width() const { return diagram_.field ? scale_size.x + 20 : 0; }

double Legend::width() const {
  double width = scale_width();
  for (const Key& key : keys_) width += key.width();
  return width;
}

void Legend::draw(Canvas& canvas, Point corner) const {
  corner = corner + Point{0, 2};
  if (diagram_.field) draw_scale(canvas, corner);
  corner.x += scale_width();
  for (const Key& key : keys_) {
    const Point middle{std::round(corner.x + key.width() / 2), corner.y};
    canvas.blocks({1, 1, {key.colour}}, middle - Point{14, 0}, {28, scale_size.y});
    draw_caption(canvas, key.text, middle, Anchor::middle);
    corner.x += key.width();
  }
}

void Legend::draw_scale(Canvas& canvas, Point corner) const {
  const std::int64_t steps = std::min<std::int64_t>(furthest_ - nearest_ + 1, 110);
  Image scale{static_cast<std::size_t>(steps), 1, {}};
  for (std::int64_t step = 0; step < steps; ++step) {
    scale.pixels.push_back(heat(step, 0, steps - 1));
  }
  canvas.blocks(scale, corner, scale_size);
  const std::string last = std::to_string(furthest_);
  if (last.size() <= 12) draw_caption(canvas, std::to_string(nearest_), corner, Anchor::start);
  if (last.size() <= 8) {
    draw_caption(canvas, diagram_.costs ? "cost" : "moves", corner + Point{scale_size.x / 2, 0},
                 Anchor::middle);
  }
  draw_caption(canvas, last, corner + Point{scale_size.x, 0}, Anchor::end);
}

}  // namespace knightpath::draw
