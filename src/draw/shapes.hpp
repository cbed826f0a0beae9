#pragma once

#include <vector>

#include "draw/canvas.hpp"

// Built-in outlines, so that pictures need no font on the machine that makes or shows them.
namespace knightpath::draw {

/// The pen strokes of a character that `Canvas::label` takes, `size` tall as a font is measured.
/// `at` is the left end of the line through the middle of a digit.
std::vector<Polyline> character_strokes(char character, Point at, double size);

/// The chess piece with this FEN letter, fitting a square of side `size`.
void draw_piece(Canvas& canvas, char piece, Point centre, double size);

}  // namespace knightpath::draw
