#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace knightpath::text {

/// Whether it is written as a number, be it whole and in range or not.
bool is_numeric(std::string_view text);

/// A decimal integer within ±10^18. It may have a plus, a Unicode minus, full-width digits, a
/// fraction of zeros, or an exponent, which from 10^11 on must hide no digit. Throws `InvalidInput`
/// for anything else.
std::int64_t parse_integer(std::string_view text);

/// Throws `InvalidInput` if two neighbours were split from something like `1,000`. The fields must
/// be views of one text, in order.
void require_no_thousands(std::span<const std::string_view> fields);

/// Removes and returns the unsigned number at the front, such as `2`, `.5` or `1e-3`, if there is
/// one. It is for settings: the last bit may be rounded the wrong way.
std::optional<double> take_decimal(std::string_view& text);

/// The room that `write_integer` needs, though it keeps at most 20 characters.
inline constexpr std::size_t integer_room = 28;

/// Writes in decimal, eight digits at a time, and returns the end.
char* write_integer(char* out, std::int64_t value);

/// Writes each on a line, and returns the end. Each needs `integer_room`.
char* write_lines(char* out, std::span<const std::int64_t> values);

void append_integer(std::string& out, std::int64_t value);

}  // namespace knightpath::text
