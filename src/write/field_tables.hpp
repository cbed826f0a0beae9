#pragma once

#include <cstdint>
#include <knightpath/field.hpp>
#include <map>
#include <string_view>

#include "read/board_setup.hpp"
#include "text/sink.hpp"

// A field as data. Rows run as in a picture, and the placed squares are its sources.
namespace knightpath::text {

using SquaresByMoves = std::map<std::int64_t, std::int64_t>;

void write_field_csv(Sink& out, const Field& field, YAxis y_axis);
void write_field_json(Sink& out, const Field& field, const PlacedSquares& placed);

void write_histogram(Sink& out, const SquaresByMoves& histogram, std::string_view separator);
void write_histogram_json(Sink& out, const SquaresByMoves& histogram, const Box& window,
                          const PlacedSquares& placed);

}  // namespace knightpath::text
