#pragma once

#include <filesystem>
#include <string>

#include "grading/files/source.hpp"

namespace knightpath::grading {

struct JavaUnit {
  /// The student's text on its own lines, with the imports that judges supply. It compiles under
  /// any file name.
  std::string text;
  /// Where the student's other classes would be, by the file's package.
  std::filesystem::path root;
};

JavaUnit java_unit_for(const Source& source);

}  // namespace knightpath::grading
