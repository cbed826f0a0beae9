#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace knightpath::text {

/// Whether it is written as a number, be it whole and in range or not.
bool is_numeric(std::string_view text);

/// A decimal integer within ±10^18. It may have a plus, a Unicode minus, a fraction of zeros, or
/// an exponent that hides no digit. Throws `InvalidInput` for anything else.
std::int64_t parse_integer(std::string_view text);

void append_integer(std::string& out, std::int64_t value);

}  // namespace knightpath::text
