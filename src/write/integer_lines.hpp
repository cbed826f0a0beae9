#pragma once

#include <cstdint>
#include <span>

#include "text/sink.hpp"

namespace knightpath::text {

/// Writes each value on a line of its own.
void write_integer_lines(Sink& out, std::span<const std::int64_t> values);

}  // namespace knightpath::text
