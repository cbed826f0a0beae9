// Serves a student's C++ function to `knight grade`. See README.md.
//
// It comes before the student's text, out of reach of macros like `#define int long long`. After
// that text comes one line that names the function: KNIGHTPATH_SERVE(callee, form...).
#include <array>
#include <csetjmp>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace knightpath_driver {

using Line = std::array<long long, 6>;
using Reply = std::string;

/// KNIGHTPATH_SERVE defines it.
Reply knightpath_answer(const Line& line);

/// A pair that is passed as `int[]`.
struct Elements {
  std::array<int, 2> values;
  operator int*() { return values.data(); }
};

/// A pair of any other type that can be made from two numbers, such as the student's own struct.
struct AnyPair {
  int x;
  int y;
  template <class Pair, class = std::enable_if_t<std::is_class_v<Pair>>>
  operator Pair() const {
    return {x, y};
  }
};

/// A parameter's form is a 1 followed by the places of its numbers in the line: 14, or 101.
template <class Number, class Pair, int form>
auto parameter(const Line& line) {
  const auto last = static_cast<Number>(line[form % 10]);
  if constexpr (form < 100) {
    return last;
  } else {
    return Pair{static_cast<Number>(line[form / 10 % 10]), last};
  }
}

/// Anything that is no number, text or list has no way to show itself.
template <class Value>
std::string as_json(const Value& value) {
  if constexpr (std::is_same_v<Value, bool>) {
    return value ? "true" : "false";
  } else if constexpr (std::is_arithmetic_v<Value>) {
    return std::to_string(value);
  } else if constexpr (std::is_convertible_v<Value, std::string>) {
    std::string text = "\"";
    for (const char c : std::string(value)) text += c == '\n' || c == '"' ? ' ' : c;
    return text + '"';
  } else if constexpr (requires { std::begin(value); }) {
    std::string text;
    for (const auto& item : value) text += (text.empty() ? "" : ", ") + as_json(item);
    return "[" + text + "]";
  } else if constexpr (requires { value.first, value.second; }) {
    return "[" + as_json(value.first) + ", " + as_json(value.second) + "]";
  } else if constexpr (requires { value.x, value.y; }) {
    return "[" + as_json(value.x) + ", " + as_json(value.y) + "]";
  } else {
    return "an object";
  }
}

template <class Number, class Pair>
struct Types {};

/// Calls the function with the first of the types that it takes.
template <int... forms, class Function, class Number, class Pair, class... Others>
Reply call_with(const Function& function, const Line& line, Types<Number, Pair> /*types*/,
                Others... others) {
  using Parameters = std::tuple<decltype(parameter<Number, Pair, forms>(line))...>;
  if constexpr (std::is_invocable_v<Function, decltype(parameter<Number, Pair, forms>(line))&...>) {
    Parameters parameters{parameter<Number, Pair, forms>(line)...};
    if constexpr (std::is_void_v<decltype(std::apply(function, parameters))>) {
      std::apply(function, parameters);
      return "returned";
    } else {
      return "returned " + as_json(std::apply(function, parameters));
    }
  } else {
    static_assert(sizeof...(Others) > 0, "the function's parameters are not numbers or pairs");
    return call_with<forms...>(function, line, others...);
  }
}

template <int... forms, class Function>
Reply knightpath_call(const Function& function, const Line& line) {
  using Wide = long long;
  return call_with<forms...>(function, line, Types<Wide, std::vector<Wide>>{},
                             Types<int, std::vector<int>>{}, Types<int, std::pair<int, int>>{},
                             Types<Wide, std::pair<Wide, Wide>>{}, Types<int, std::array<int, 2>>{},
                             Types<int, Elements>{}, Types<int, AnyPair>{});
}

/// As on a judge, each case gets a new object. It may hold arrays too large for the stack.
template <class Owner>
class KnightpathNew {
 public:
  KnightpathNew() = default;
  KnightpathNew(const KnightpathNew&) = delete;
  KnightpathNew& operator=(const KnightpathNew&) = delete;
  ~KnightpathNew() { delete owner_; }
  Owner* operator->() const { return owner_; }

 private:
  Owner* owner_ = new Owner();
};

inline sigjmp_buf after_trap;

/// The compiler puts a trap where a function would end without its `return`.
inline Reply guarded_answer(const Line& line) {
  if (sigsetjmp(after_trap, 1) != 0) {
    return "raised 0 A function reached its end and returned nothing.";
  }
  try {
    return knightpath_answer(line);
  } catch (const std::bad_alloc&) {
    return "raised 0 The function ran out of memory.";
  } catch (const std::exception& error) {
    const std::string text = error.what();
    return "raised 0 The function threw an exception: " + text.substr(0, text.find('\n'));
  } catch (...) {
    return "raised 0 The function threw an exception.";
  }
}

inline void serve() {
  for (const int trap : {SIGILL, SIGTRAP}) {
    std::signal(trap, [](int) { siglongjmp(after_trap, 1); });
  }
  std::FILE* questions = fdopen(3, "r");
  std::FILE* replies = fdopen(4, "w");
  std::array<char, 256> question{};
  for (bool is_first = true; std::fgets(question.data(), question.size(), questions) != nullptr;
       is_first = false) {
    char* rest = question.data();
    std::strtoll(rest, &rest, 10);  // The time limit, which the caller enforces.
    Line line{};
    for (long long& number : line) number = std::strtoll(rest, &rest, 10);
    const Reply reply = is_first ? "ready" : guarded_answer(line);
    std::fflush(stdout);
    std::fprintf(replies, "%s\n", reply.c_str());
    std::fflush(replies);
  }
}

}  // namespace knightpath_driver

int main() { knightpath_driver::serve(); }

#define main students_main
#define KNIGHTPATH_NEW(Owner) knightpath_driver::KnightpathNew<::Owner>()
#define KNIGHTPATH_SERVE(callee, ...)                                                        \
  knightpath_driver::Reply knightpath_driver::knightpath_answer(const Line& line_) {         \
    return knightpath_call<__VA_ARGS__>(                                                     \
        [](auto&... values_) -> decltype(callee(values_...)) { return callee(values_...); }, \
        line_);                                                                              \
  }
