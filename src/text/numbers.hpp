#pragma once

#include <cstdint>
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

void append_integer(std::string& out, std::int64_t value);

}  // namespace knightpath::text
