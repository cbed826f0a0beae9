#include "read/notation.hpp"

#include <fmt/format.h>

#include <knightpath/notation.hpp>

#include "text/numbers.hpp"
#include "text/split.hpp"
#include "text/strings.hpp"

namespace knightpath {
namespace text {

TypedSquare parse_typed_square(std::string_view text) {
  if (text.size() == 1 && is_mark(text.front())) return {Spelling::letter, {text.front(), 0}};
  Fields fields;
  split_fields(text, any_separator, fields);
  if (fields.size() == 2 && !read_name(fields[0])) {
    require_no_thousands(fields);
    return {Spelling::numbers, {parse_integer(fields[0]), parse_integer(fields[1])}};
  }
  if (const auto name = fields.size() == 1 ? read_name(fields[0]) : std::nullopt) return *name;
  if (const std::string narrow = narrowed(text); narrow != text) return parse_typed_square(narrow);
  refuse_square(text);
}

void refuse_square(std::string_view text) {
  throw InvalidInput(fmt::format("{} is not a square; write one like a1 or 3,4", in_quotes(text)));
}

std::string describe(const TypedSquare& square) {
  const auto [first, second] = square.value;
  if (square.spelling == Spelling::letter) return {static_cast<char>(first)};
  if (square.spelling == Spelling::numbers) return knightpath::describe(square.value);
  return static_cast<char>('a' + first - 1) + std::to_string(second);
}

bool Notation::names_every_square() const {
  constexpr int files = 26;
  return box.min_x >= origin && box.max_x < origin + files && box.min_y >= origin;
}

Square Notation::locate(const TypedSquare& square) const {
  if (square.spelling == Spelling::numbers) return ordered(square.value);
  const auto [file, rank] = square.value;
  return {origin + file - 1, y_axis == YAxis::up ? origin + rank - 1 : box.max_y + 1 - rank};
}

std::string Notation::column_label(std::int64_t x) const {
  return uses_names ? std::string{static_cast<char>('a' + x - origin)} : std::to_string(x);
}

std::string Notation::row_label(std::int64_t y) const {
  if (!uses_names) return std::to_string(y);
  return std::to_string(y_axis == YAxis::up ? y - origin + 1 : box.max_y + 1 - y);
}

void Notation::append(std::string& out, Square square) const {
  if (uses_names && box.contains(square)) {
    out.append(column_label(square.x)).append(row_label(square.y));
    return;
  }
  append_integer(out, ordered(square).x);
  out += ',';
  append_integer(out, ordered(square).y);
}

std::string Notation::operator()(Square square) const {
  std::string text;
  append(text, square);
  return text;
}

}  // namespace text

Square parse_square(std::string_view text) {
  const text::TypedSquare square = text::parse_typed_square(text);
  if (square.spelling == text::Spelling::letter) text::refuse_square(text);
  return square.value;
}

}  // namespace knightpath
