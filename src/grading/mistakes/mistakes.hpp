#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "grading/judge.hpp"

namespace knightpath::grading {

/// What a program with some mistake does on one input.
struct Prediction {
  /// Nothing if it fails in a way that depends on the language: a crash, `None`, a huge number.
  std::optional<std::int64_t> answer = std::nullopt;
  /// Whether it may crash instead, by reading outside an array.
  bool may_crash = false;
};

/// One way to make a known mistake. There are several for most, since a mistake's outputs depend on
/// the rest of the program: how wide its window is, or what it checks first.
struct MistakeModel {
  /// The mistake's name, a colon, and what to look for.
  std::string description;
  std::function<Prediction(const Input&)> predict;
};

/// Where one mistake is a special case of another, it comes first.
std::vector<MistakeModel> mistake_models(const Problem& problem);

/// A run that was too slow has no output, so it tells against no model.
bool predicts(const MistakeModel& model, const Problem& problem, const Outcome& outcome);

}  // namespace knightpath::grading
