#pragma once

#include <knightpath/detail/fault.hpp>
#include <string_view>

namespace knightpath {

/// Throw `InvalidInput` and `LimitExceeded`. Their `what()` words the remedy in C++'s terms, and
/// the limit is the one that the remedy would change.
[[noreturn]] void throw_invalid(Fault fault);
[[noreturn]] void throw_past_limit(Fault fault);

/// Throws an error of the same class and remedy, whose fact begins with `prefix`.
[[noreturn]] void rethrow_with_prefix(const Error& error, std::string_view prefix);

}  // namespace knightpath
