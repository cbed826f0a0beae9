#include "grading/files/submissions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <knightpath/error.hpp>
#include <map>
#include <system_error>

#include "text/strings.hpp"

namespace knightpath::grading {
namespace {

namespace fs = std::filesystem;

/// Hidden, or made by a tool.
bool is_passed_over(const fs::path& path) {
  const std::string name = path.filename().string();
  return name.starts_with('.') || name == "__MACOSX" || name == "__pycache__" ||
         name == "node_modules" || name == "venv";
}

/// A pipe or a device with such a name would never end.
bool is_source_file(const fs::directory_entry& entry) {
  std::error_code unknown;
  return language_of(entry.path()) && entry.is_regular_file(unknown);
}

void add_class(std::vector<Submission>& all, const std::string& folder) {
  const std::size_t before = all.size();
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    std::error_code unknown;
    if (!is_passed_over(entry.path()) && (entry.is_directory(unknown) || is_source_file(entry))) {
      all.push_back({entry.path().filename().string(), entry.path()});
    }
  }
  if (all.size() == before) {
    throw InvalidInput(text::printable(folder) + " holds no .py, .js, .java or .cpp file");
  }
}

std::vector<Source> sources_within(const fs::path& folder) {
  constexpr std::size_t most_files = 200;
  std::vector<Source> sources;
  for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
    if (is_passed_over(entry->path())) {
      entry.disable_recursion_pending();
    } else if (is_source_file(*entry)) {
      sources.push_back(read_source(entry->path()));
    }
    if (sources.size() > most_files) {
      throw InvalidInput(fmt::format("the folder holds over {} source files", most_files));
    }
  }
  std::ranges::sort(sources, std::less{}, &Source::path);
  return sources;
}

}  // namespace

std::vector<Submission> find_submissions(std::span<const std::string> paths) {
  std::vector<Submission> all;
  for (const std::string& path : paths) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (error) {
      throw InvalidInput(fmt::format("cannot read {}: {}", text::printable(path), error.message()));
    }
    if (is_directory(status)) {
      add_class(all, path);
    } else if (language_of(path)) {
      all.push_back({fs::path(path).filename().string(), path});
    }
  }
  if (all.empty()) {
    throw InvalidInput(
        fmt::format("{} is not a .py, .js, .java or .cpp file; put -- before a program",
                    text::printable(paths.front())));
  }
  // As with */solution.py, a name alone may not tell whose it is.
  std::map<std::string, int> uses;
  for (const Submission& each : all) ++uses[each.name];
  for (Submission& each : all) {
    if (uses[each.name] > 1) each.name = each.path.string();
  }
  std::ranges::sort(all, std::less{}, [](const Submission& each) {
    return std::pair(text::lowered(each.name), each.name);
  });
  return all;
}

Source source_of(const Submission& submission, std::string_view function) {
  if (!is_directory(submission.path)) return read_source(submission.path);
  std::vector<Source> sources = sources_within(submission.path);
  if (sources.empty()) throw InvalidInput("the folder holds no .py, .js, .java or .cpp file");
  const auto keep_if_any = [&sources](const auto& suits) {
    if (std::ranges::any_of(sources, suits)) std::erase_if(sources, std::not_fn(suits));
  };
  keep_if_any([function](const Source& source) { return source.defines(function); });
  keep_if_any([](const Source& source) { return source.reads_input(); });
  if (sources.size() == 1) return sources.front();
  std::string names;
  for (const Source& source : sources) {
    names += names.empty() ? "" : ", ";
    names += source.path.lexically_relative(absolute(submission.path)).string();
  }
  throw InvalidInput("several files could be the solution: " + text::printable(names));
}

}  // namespace knightpath::grading
