// knight_bench [SUITE...] [MAP...]: with no suite all run, and with no map it makes its own.
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <exception>
#include <utility>

#include "race.hpp"

int main(int count, char** words) try {
  std::vector<std::string> maps(words + 1, words + count);
  // The batch suite goes first: a child's peak memory starts from that of its parent.
  std::vector<std::pair<std::string, std::function<void()>>> suites{
      {"batch", bench::batch_suite},
      {"bulk", bench::bulk_suite},
      {"maps", [&maps] { bench::maps_suite(maps); }},
      {"scaling", bench::scaling_suite},
      {"questions", bench::questions_suite}};
  std::vector<std::string> chosen;
  for (const auto& [name, run] : suites) {
    if (std::erase(maps, name) != 0) chosen.push_back(name);
  }
  for (const auto& [name, run] : suites) {
    if (!chosen.empty() && std::ranges::count(chosen, name) == 0) continue;
    fmt::print("\n== {}\n", name);
    run();
    std::fflush(stdout);
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "knight_bench: %s\n", error.what());
  return 1;
}
