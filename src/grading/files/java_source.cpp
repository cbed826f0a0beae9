#include "grading/files/java_source.hpp"

#include <string_view>

namespace knightpath::grading {

JavaUnit java_unit_for(const Source& source) {
  constexpr std::string_view judges_imports =
      "import java.util.*; import java.util.function.*; import java.util.stream.*; "
      "import java.io.*; import java.math.*; import javafx.util.*; ";
  const Tokens tokens = source.tokens();
  const auto place_of = [&](std::string_view token) {
    return static_cast<std::size_t>(token.data() - source.text.data());
  };
  JavaUnit unit{source.text, source.path.parent_path()};
  std::size_t imports_start = 0;
  std::size_t imports_end = 0;
  bool has_class = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::string_view token = tokens[at];
    if (token == "package" || token == "import") {
      for (; at + 1 < tokens.size() && tokens[at] != ";"; ++at) {
        if (token == "package" && is_word(tokens[at + 1])) unit.root = unit.root.parent_path();
      }
      imports_end = place_of(tokens[at]) + tokens[at].size();
      if (token == "package") imports_start = imports_end;
    }
    // Only a public class must have a file of its own name.
    if (token == "public") unit.text.replace(place_of(token), token.size(), token.size(), ' ');
    if (token == "{") at = closing_bracket(tokens, at);
    has_class = has_class || token == "class" || token == "interface" || token == "enum";
  }
  // Some people save only what they typed: the methods.
  if (!has_class) {
    unit.text = std::string(source.text).insert(imports_end, "class Solution { ") + "\n}";
  }
  unit.text.insert(imports_start, judges_imports);
  return unit;
}

}  // namespace knightpath::grading
