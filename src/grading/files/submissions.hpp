#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grading/files/source.hpp"

namespace knightpath::grading {

/// What one student handed in: a file, or a folder with one somewhere in it.
struct Submission {
  std::string name;
  std::filesystem::path path;
};

/// The files among these paths, and the files and folders within the folders, in the order of their
/// names. Throws `InvalidInput` for a path that is missing or holds no solution.
std::vector<Submission> find_submissions(std::span<const std::string> paths);

/// The file to grade. Of several, that is the one that defines the function, or else the one that
/// reads standard input. Throws `InvalidInput` if there is not just one.
Source source_of(const Submission& submission, std::string_view function);

}  // namespace knightpath::grading
