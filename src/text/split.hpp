#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace knightpath::text {

using Fields = std::vector<std::string_view>;

/// In place of a separator: any run of spaces, commas, semicolons, bars, brackets and quotes.
inline constexpr char any_separator = '\0';

/// Splits a record. With `any_separator` a `#` starts a comment. With any other it is CSV, except
/// that a run of spaces is one separator; a quote that is never closed throws `InvalidInput`.
void split_fields(std::string_view record, char separator, Fields& fields);
/// The same, but with no fields in place of that error.
Fields fields_in(std::string_view record, char separator = any_separator);

inline constexpr std::string_view arrow = "->";

/// Splits on any separator, and makes a field of each link: an arrow, the word `to`, or the hyphen
/// of `a1-b3`. That field is `arrow`, however the link was written.
void split_linked(std::string_view text, Fields& fields);

/// What divides two fields of one text: `(` for any bracket, else a comma, semicolon, bar or space.
char divider_between(std::string_view one, std::string_view next);

/// A field without the spaces, brackets, quotes and Markdown bold round it.
std::string_view unwrapped(std::string_view field);

/// Whether a line opens or closes a block of code in Markdown.
bool is_code_fence(std::string_view line);

/// Whether a line is drawn between the rows of a table, as `|---|:-:|` and `+---+---+` are.
bool is_table_rule(std::string_view line);

/// Whether a line is a comment, a code fence or a border, or holds only separators.
bool is_blank(std::string_view line);

/// Where the LF is that ends the first record, which in CSV may span lines within quotes. Nothing
/// if that depends on text still to come. A quote that is not properly closed protects nothing.
std::optional<std::size_t> record_end(std::string_view text, char separator, bool more_may_come);

}  // namespace knightpath::text
