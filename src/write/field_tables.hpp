#pragma once

#include <cstdint>
#include <functional>
#include <knightpath/field.hpp>
#include <string_view>

#include "read/board_setup.hpp"
#include "text/sink.hpp"

// A field as data. Rows run as in a picture, and the placed squares are its sources.
namespace knightpath::text {

/// Hands over the rows of a histogram, in order.
using HistogramRows = std::function<void(const HistogramVisitor&)>;

void write_field_csv(Sink& out, const Field& field, YAxis y_axis);
void write_field_json(Sink& out, const Field& field, const PlacedSquares& placed);

void write_histogram(Sink& out, const HistogramRows& for_each_row, std::string_view separator);
void write_histogram_json(Sink& out, const HistogramRows& for_each_row, const Box& window,
                          const PlacedSquares& placed);

}  // namespace knightpath::text
