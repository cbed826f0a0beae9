#pragma once

#include <string>
#include <string_view>

namespace knightpath::grading {

/// The `broken` reply for the first error that javac, GCC or Clang printed. Its line is the one of
/// `file` that is at fault, also where the error came to light within a header.
std::string reply_for_compiler_error(std::string_view messages, std::string_view file);

}  // namespace knightpath::grading
