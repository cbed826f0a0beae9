#pragma once

#include <knightpath/map.hpp>
#include <map>

#include "text/source.hpp"

namespace knightpath::text {

struct Map {
  Board board;
  int origin;
  /// The open squares of a plain grid that a letter names.
  std::map<char, Square> letters;
};

/// As `knightpath::read_map`; messages begin with the source's name.
Map read_map(TextSource source, const MapFormat& format);

}  // namespace knightpath::text
