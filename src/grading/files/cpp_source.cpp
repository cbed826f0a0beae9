#include "grading/files/cpp_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <vector>

#include "text/strings.hpp"

namespace knightpath::grading {
namespace {

using TokenSpan = std::span<const std::string_view>;

struct Definition {
  /// Its class or namespace; or empty.
  std::string owner;
  std::string_view name;
  bool is_method = false;
  bool is_private = false;
  /// What comes before the name and its owner.
  TokenSpan result = {};
  /// With their brackets.
  TokenSpan parameters = {};

  [[nodiscard]] std::string full_name() const {
    return fmt::format("{}{}{}", owner, owner.empty() ? "" : "::", name);
  }
};

bool has_any_token(TokenSpan tokens, std::initializer_list<std::string_view> wanted) {
  return std::ranges::find_first_of(tokens, wanted) != tokens.end();
}

/// Lists the functions that a source defines, outside other functions.
class Outline {
 public:
  explicit Outline(const Tokens& tokens) : tokens_(tokens) { read_scope(0, tokens.size(), {}); }

  std::vector<Definition> definitions;
  std::set<std::string> scopes;

 private:
  /// `context` is what the definitions in the scope have in common.
  void read_scope(std::size_t start, std::size_t end, Definition context) {
    for (std::size_t at = start; at < end; ++at) {
      const std::string_view token = tokens_[at];
      if (token == "public" || token == "private" || token == "protected") {
        if (at != start) continue;  // Of a base class.
        context.is_private = token != "public";
        start = ++at + 1;
      } else if (token == "(") {
        at = closing_bracket(tokens_, at);
      } else if (token == "{") {
        const std::size_t close = std::min(end, closing_bracket(tokens_, at));
        read_block(start, at, close, context);
        at = close;
        start = at + 1;
      } else if (token == ";" || token.front() == '#') {
        start = at + 1;
      }
    }
  }

  void read_block(std::size_t start, std::size_t open, std::size_t close, Definition context) {
    const TokenSpan head = TokenSpan(tokens_).subspan(start, open - start);
    const auto bracket = static_cast<std::size_t>(std::ranges::find(head, "(") - head.begin());
    if (bracket == head.size()) {
      if (head.empty() || !has_any_token(head.first(1), {"class", "struct", "namespace"})) return;
      constexpr std::size_t longest_owner = 200;  // This bounds the depth too.
      context.is_method = head[0] != "namespace";
      context.is_private = head[0] == "class";
      context.name = head.size() > 1 ? head[1] : "";
      if (context.name.empty() && ++nameless_ > longest_owner) return;
      if (!context.name.empty()) context.owner = context.full_name();
      if (context.is_method) scopes.insert(context.owner);
      if (context.owner.size() <= longest_owner) read_scope(open + 1, close, context);
      return;
    }
    if (bracket < 2 || !is_word(head[bracket - 1])) return;
    context.name = head[bracket - 1];
    context.result = head.first(bracket - 1);
    const std::size_t last = std::min(closing_bracket(tokens_, start + bracket), open - 1);
    context.parameters = head.subspan(bracket, last + 1 - start - bracket);
    if (bracket >= 4 && head[bracket - 2] == ":") {
      context.owner = head[bracket - 4];
      context.is_method = true;
      context.result = head.first(bracket - 4);
    }
    if (!context.result.empty()) definitions.push_back(context);
  }

  const Tokens& tokens_;
  std::size_t nameless_ = 0;
};

/// For each parameter `n` if it is a number and `p` if it may be a pair; `=` if it has a default.
/// Anything else is `?`.
std::string shape_of(TokenSpan parameters) {
  std::string shape;
  std::size_t start = 1;
  int depth = 0;
  for (std::size_t at = 1; at < parameters.size(); ++at) {
    const char sign = parameters[at].front();
    depth += (text::is_one_of(sign, "<({") ? 1 : 0) - (text::is_one_of(sign, ">)}") ? 1 : 0);
    if (depth > 0 || (sign != ',' && depth == 0) || at == start) continue;
    const TokenSpan one = parameters.subspan(start, at - start);
    start = at + 1;
    const bool is_number = !has_any_token(one, {"<", "[", "*"}) &&
                           has_any_token(one, {"int", "long", "short", "ll", "int32_t", "int64_t"});
    const bool is_nested = std::ranges::count(one, "<") + std::ranges::count(one, "[") > 1 ||
                           has_any_token(one, {"bool", "string", "set", "map", "queue"});
    const bool has_default = has_any_token(one, {"="});
    shape += has_default ? '=' : is_nested ? '?' : is_number ? 'n' : 'p';
  }
  return shape;
}

/// The first of the problem's forms that the function takes; or nothing.
std::string_view form_for(const Definition& function, const Problem& problem) {
  const std::string shape = shape_of(function.parameters);
  for (std::string_view forms = problem.rules().forms; !forms.empty();) {
    const std::string_view form = text::take_until(forms, '|');
    std::string_view rest = form;
    const auto takes_next = [&rest](char kind) {
      const std::size_t numbers = text::take_until(rest, ' ').size();
      // A type of the student's own naming may be a number too.
      return kind == '=' || (kind == 'p' && numbers > 0) || (kind == 'n' && numbers == 1);
    };
    if (std::ranges::all_of(shape, takes_next) && rest.empty()) return form;
  }
  return "";
}

std::vector<Definition> chosen(const std::vector<Definition>& fitting, std::string_view name,
                               bool by_name_only) {
  using Preference = std::function<bool(const Definition&)>;
  const auto could_be_it = [by_name_only](const Definition& each) {
    return !by_name_only && !has_any_token(each.result, {"bool", "void"});
  };
  for (const Preference& suits : std::initializer_list<Preference>{
           [&](const Definition& each) { return each.owner == "Solution" && each.name == name; },
           [&](const Definition& each) { return each.full_name() == name; },
           [&](const Definition& each) { return each.name == name; },
           [&](const Definition& each) { return is_same_name(each.name, name); },
           [&](const Definition& each) { return could_be_it(each) && !each.is_private; },
           could_be_it}) {
    std::vector<Definition> found;
    std::ranges::copy_if(fitting, std::back_inserter(found), suits);
    // Of overloads, the one with the fewest parameters is the way in.
    std::ranges::stable_sort(found, std::less{}, [](const Definition& each) {
      return shape_of(each.parameters).size();
    });
    std::set<std::string> names;
    std::erase_if(found,
                  [&](const Definition& each) { return !names.insert(each.full_name()).second; });
    if (!found.empty()) return found;
  }
  return {};
}

std::string_view text_of(TokenSpan tokens) {
  return {tokens.front().data(), tokens.back().data() + tokens.back().size()};
}

/// One judge has methods written outside a class that it declares for itself.
std::string missing_classes(const Outline& outline) {
  std::map<std::string, std::string> members;
  for (const Definition& each : outline.definitions) {
    if (!each.is_method || outline.scopes.contains(each.owner)) continue;
    members[each.owner] +=
        fmt::format("{} {}{};\n", text_of(each.result), each.name, text_of(each.parameters));
  }
  std::string classes;
  for (const auto& [owner, list] : members) {
    classes += fmt::format("struct {} {{\n{}}};\n", owner, list);
  }
  return classes.empty() ? "" : classes + "#line 1\n";
}

}  // namespace

CppUnit cpp_unit_for(const Source& source, const Problem& problem, std::string_view name) {
  const Tokens tokens = source.tokens();
  const Outline outline(tokens);
  const bool has_own_header = std::ranges::any_of(tokens, [](std::string_view token) {
    return token.starts_with("#include \"") && token.find("bits/") == text::npos;
  });
  CppUnit unit{"missing", (has_own_header ? "" : missing_classes(outline)) + source.text};

  std::vector<Definition> fitting = outline.definitions;
  std::erase_if(fitting, [&](const Definition& each) { return form_for(each, problem).empty(); });
  const std::vector<Definition> found =
      chosen(fitting, name.empty() ? problem.rules().function : name,
             !name.empty() || source.reads_input());
  if (found.size() > 1) {
    unit.reply = "several " + found.front().full_name();
    for (const Definition& each : std::span(found).subspan(1)) {
      unit.reply += ", " + each.full_name();
    }
  }
  if (found.size() != 1) return unit;

  const Definition& function = found.front();
  std::string places(form_for(function, problem));
  // A leading 1 keeps a leading 0, and shows how many digits follow.
  for (std::size_t at = 0; (at = places.find(' ', at)) != text::npos; at += 3) {
    places.replace(at, 1, ", 1");
  }
  const std::string callee =
      function.is_method ? fmt::format("KNIGHTPATH_NEW({})->{}", function.owner, function.name)
                         : "::" + function.full_name();
  unit.text += fmt::format("\n\nKNIGHTPATH_SERVE({}, 1{})\n", callee, places);
  unit.reply = "ready";
  return unit;
}

}  // namespace knightpath::grading
