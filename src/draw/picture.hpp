#pragma once

#include <string>

#include "draw/diagram.hpp"

namespace knightpath::draw {

/// The options' stop token, progress and time limit apply. Of a crowd, at most 256 routes are
/// drawn.
std::string svg_picture(const Diagram& diagram, const Options& options = {});
std::string png_picture(const Diagram& diagram, const Options& options = {});

}  // namespace knightpath::draw
