#pragma once

#include "write/answers.hpp"

namespace knightpath::cli {
using text::Answers;
}  // namespace knightpath::cli
