// knight_bench [--suite NAME] [MAP...]: with no suite all run, and with no map it makes its own.
#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <exception>
#include <stdexcept>
#include <utility>

#include "race.hpp"

int main(int count, char** words) try {
  std::vector<std::string> maps(words + 1, words + count);
  // The batch suite goes first: a child's peak memory starts from that of its parent.
  std::vector<std::pair<std::string, std::function<void()>>> suites{
      {"batch", bench::batch_suite},
      {"bulk", bench::bulk_suite},
      {"maps", [&maps] { bench::maps_suite(maps); }},
      {"sharing", [&maps] { bench::sharing_suite(maps); }},
      {"methods", bench::methods_suite},
      {"gains", [&maps] { bench::gains_suite(maps); }},
      {"costs", [&maps] { bench::costs_suite(maps); }},
      {"walks", bench::walks_suite},
      {"stops", bench::stops_suite},
      {"c", bench::c_suite},
      {"scaling", bench::scaling_suite},
      {"questions", bench::questions_suite}};
  if (maps.size() >= 2 && maps[0] == "--suite") {
    std::string names;
    for (const auto& suite : suites) names += suite.first + ", ";
    std::erase_if(suites, [&maps](const auto& suite) { return suite.first != maps[1]; });
    if (suites.empty()) {
      throw std::runtime_error("the suites are " + names + "grading, javascript and python");
    }
    maps.erase(maps.begin(), maps.begin() + 2);
  }
  for (const auto& [name, run] : suites) {
    fmt::print("\n== {}\n", name);
    run();
    std::fflush(stdout);
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "knight_bench: %s\n", error.what());
  return 1;
}
