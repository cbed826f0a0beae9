#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace knightpath::text {

/// Whether it is written as a number, be it whole and in range or not.
bool is_numeric(std::string_view text);

/// A decimal integer within ±10^18. It may have a plus, a Unicode minus, a fraction of zeros, or
/// an exponent that hides no digit. Throws `InvalidInput` for anything else.
std::int64_t parse_integer(std::string_view text);

/// Removes and returns the unsigned number at the front, such as `2`, `.5` or `1e-3`, if there is
/// one. It is for settings: the last bit may be rounded the wrong way.
std::optional<double> take_decimal(std::string_view& text);

/// The room that `write_integer` needs, though it keeps at most 20 characters.
inline constexpr std::size_t integer_room = 28;

/// Writes in decimal, eight digits at a time, and returns the end.
char* write_integer(char* out, std::int64_t value);

void append_integer(std::string& out, std::int64_t value);

}  // namespace knightpath::text
