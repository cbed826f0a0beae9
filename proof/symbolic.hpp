#pragma once

#include <cstdint>
#include <iostream>
#include <map>
#include <string>
#include <utility>
#include <vector>

// Runs ordinary C++ on unknown integers, and prints what it computes in SMT-LIB, Z3's language.
namespace proof {

/// A constant, or a name that has been declared or defined on standard output.
using Term = std::string;

inline void define(const Term& name, const std::string& sort, const std::string& expression) {
  std::cout << "(define-fun " << name << " () " << sort << ' ' << expression << ")\n";
}

/// Names the result of a function. Equal calls get one name, which keeps the output small.
inline Term call(const std::string& sort, const std::string& function,
                 const std::vector<Term>& arguments) {
  static std::map<std::string, Term> names;
  std::string expression = "(" + function;
  for (const Term& argument : arguments) expression += " " + argument;
  const auto [entry, is_new] = names.try_emplace(expression, "t" + std::to_string(names.size()));
  if (is_new) define(entry->second, sort, expression + ")");
  return entry->second;
}

/// One way through the code.
struct Path {
  /// Which way each comparison goes.
  std::map<Term, bool> outcomes;
  /// The condition for 64-bit arithmetic to have given the mathematical results so far.
  Term fits_64_bits = "true";

  void require(const Term& condition) {
    fits_64_bits = call("Bool", "and", {fits_64_bits, condition});
  }
};

inline Path current_path;

/// Thrown at a comparison whose outcome the current path leaves open.
struct Fork {
  Term condition;
};

/// A mathematical integer. It converts to no built-in type, so code that does anything to it but
/// the operations below does not compile.
class Integer {
 public:
  Integer(std::int64_t value)
      : term_(value < 0 ? "(- " + std::to_string(value).substr(1) + ")" : std::to_string(value)) {}
  explicit Integer(Term term) : term_(std::move(term)) {}

  [[nodiscard]] const Term& term() const { return term_; }

  friend Integer operator+(const Integer& a, const Integer& b) { return checked("+", a, b); }
  friend Integer operator-(const Integer& a, const Integer& b) { return checked("-", a, b); }
  friend Integer operator*(const Integer& a, const Integer& b) { return checked("*", a, b); }
  friend Integer operator-(const Integer& a) { return 0 - a; }
  friend Integer quotient(const Integer& a, const Integer& b) { return divided("div", a, b); }
  friend Integer modulo(const Integer& a, const Integer& b) { return divided("mod", a, b); }
  friend Integer max(const Integer& a, const Integer& b) {
    return Integer(call("Int", "ite", {compare("<", a, b), b.term_, a.term_}));
  }

  friend bool operator==(const Integer& a, const Integer& b) { return holds(compare("=", a, b)); }
  friend bool operator<(const Integer& a, const Integer& b) { return holds(compare("<", a, b)); }
  friend bool operator>(const Integer& a, const Integer& b) { return b < a; }
  friend bool operator<=(const Integer& a, const Integer& b) { return !(b < a); }
  friend bool operator>=(const Integer& a, const Integer& b) { return !(a < b); }

 private:
  static Term compare(const char* relation, const Integer& a, const Integer& b) {
    return call("Bool", relation, {a.term_, b.term_});
  }

  static bool holds(const Term& condition) {
    const auto outcome = current_path.outcomes.find(condition);
    if (outcome == current_path.outcomes.end()) throw Fork{condition};
    return outcome->second;
  }

  static Integer checked(const char* operation, const Integer& a, const Integer& b) {
    Integer result(call("Int", operation, {a.term_, b.term_}));
    current_path.require(compare(">=", result, INT64_MIN));
    current_path.require(compare("<=", result, INT64_MAX));
    return result;
  }

  /// The library divides without a sign.
  static Integer divided(const char* operation, const Integer& value, const Integer& divisor) {
    current_path.require(compare(">=", value, 0));
    current_path.require(compare(">", divisor, 0));
    return Integer(call("Int", operation, {value.term_, divisor.term_}));
  }

  Term term_;
};

/// What a function does, on all its paths together.
struct Behaviour {
  Term value;
  Term fits_64_bits;
};

/// Runs the function, and at each fork runs it again for each outcome. No path is left out, not
/// even an impossible one, so the function must have no loop that depends on an unknown.
template <class Function>
Behaviour explore(const Function& function, std::map<Term, bool> outcomes = {}) {
  current_path = {outcomes};
  Term condition;
  try {
    const Integer result = function();
    return {result.term(), current_path.fits_64_bits};
  } catch (const Fork& fork) {
    condition = fork.condition;
  }
  outcomes[condition] = true;
  const Behaviour yes = explore(function, outcomes);
  outcomes[condition] = false;
  const Behaviour no = explore(function, outcomes);
  const auto either = [&condition](const char* sort, const Term& if_so, const Term& if_not) {
    return if_so == if_not ? if_so : call(sort, "ite", {condition, if_so, if_not});
  };
  return {either("Int", yes.value, no.value), either("Bool", yes.fits_64_bits, no.fits_64_bits)};
}

}  // namespace proof
