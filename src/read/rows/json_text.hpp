#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "read/rows/labels.hpp"
#include "text/source.hpp"

// JSON, through nlohmann's parser. A function that reads it throws `InvalidInput` if it is bad.
namespace knightpath::read {

/// Whether the present line goes on with a JSON object, perhaps within arrays.
bool begins_json_object(text::TextSource& source);

/// The same, or with an array of arrays or strings, which a list typed by hand could also be.
bool begins_json(text::TextSource& source);

struct JsonListReader {
  /// Whether a member of this name holds the squares.
  std::function<bool(std::string_view)> names_list;
  /// Takes an array of numbers, or a string, as text.
  std::function<void(std::string_view)> take_squares;
  /// Takes what is left of an object once its list has been read.
  std::function<void(const std::vector<Labelled>&)> take_members;
  /// Is called after a list that is not a member.
  std::function<void()> end_list;
};

/// The members of the next object. Those of an inner object get both names, as in `start x`.
/// A `list` takes the next array or object instead, piece by piece, so that it is never held.
std::vector<Labelled> take_json(text::TextSource& source, const JsonListReader* list = nullptr);

}  // namespace knightpath::read
