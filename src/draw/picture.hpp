#pragma once

#include <string>

#include "draw/diagram.hpp"

namespace knightpath::draw {

std::string svg_picture(const Diagram& diagram);
std::string png_picture(const Diagram& diagram);

}  // namespace knightpath::draw
