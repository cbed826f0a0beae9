#pragma once

#include <span>

#include "read/titles.hpp"

// The parts of a question, and their names in headers, labels and lists of fields.
namespace knightpath::read {

/// The numeric columns come first, in the order in which `PlainRows` stores them. A `note` is never
/// looked at. An `unknown` column is a note only while its cell could be no part of a question.
// clang-format off
enum class Column : std::uint8_t {
  x1, y1, x2, y2, width, height, size, from, to, piece, board, fen, note, unknown
};
// clang-format on

constexpr bool is_used(Column column) { return column < Column::note; }

/// Whether the column replaces a setting that all rows would share, unless its cell is empty.
constexpr bool is_setting(Column column) { return column >= Column::piece && is_used(column); }

/// `from`, `to` or `board`, for the columns that give all or part of those. Else the column itself.
Column whole_of(Column column);

/// The name in lower case, without spaces and signs, so that `From X` and `from_x` are one.
std::string plain_name(std::string_view name);

/// In lower case. They end at signs and digits, and where a capital follows a small letter.
std::vector<std::string> words_of_name(std::string_view name);

/// Whether one of them is in a list with spaces between.
bool has_word_in_name(std::string_view name, std::string_view words);

/// What a name means on its own.
Column column_named(std::string_view name, const Context& context = {});

/// Whether a value under an unknown name is no note. Under an option's name, even a word counts.
bool could_change_question(std::string_view name, std::string_view value, const Context& context);

/// What names mean side by side. An alias is `unknown` where a proper name gives the same thing.
std::vector<Column> name_columns(std::span<const std::string> names, const Context& context);

/// Why these columns do not make a question, if they do not.
std::optional<std::string> fault_in(std::span<const Column> columns);

}  // namespace knightpath::read
