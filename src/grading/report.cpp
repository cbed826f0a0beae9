#include "grading/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <knightpath/explain.hpp>
#include <knightpath/meet.hpp>
#include <knightpath/route.hpp>
#include <limits>
#include <string_view>
#include <utility>
#include <vector>

#include "text/strings.hpp"
#include "write/json.hpp"

namespace knightpath::grading {
namespace {

constexpr std::size_t lines_shown = 10;

std::string_view verdict_name(Verdict verdict) {
  if (verdict == Verdict::accepted) return "accepted";
  if (verdict == Verdict::wrong_answer) return "wrong answer";
  return verdict == Verdict::crashed ? "crashed" : "too slow";
}

/// The start of what a program printed: enough to see what is wrong with it.
std::string_view output_excerpt(const Run& run) {
  constexpr std::size_t most_bytes = 4096;
  return std::string_view(run.output).substr(0, most_bytes);
}

/// A program's text as lines that are short and hold no control codes.
std::vector<std::string> plain_lines(std::string_view text) {
  constexpr std::size_t longest_line = 200;
  std::vector<std::string> lines;
  for (text = text::trimmed_right(text); !text.empty();) {
    std::string line(text::trimmed_right(text::take_until(text, '\n')));
    if (line.size() > longest_line) line = line.substr(0, longest_line) + "...";
    std::ranges::replace(line, '\t', ' ');
    lines.push_back(text::printable(line));
  }
  return lines;
}

void write_section(text::Sink& out, std::string_view label, std::span<const std::string> lines) {
  for (const std::string& line : lines) {
    out << text::trimmed_right(fmt::format("{:<10}{}", std::exchange(label, ""), line)) << "\n";
  }
}

void write_line(text::Sink& out, std::string_view label, const std::string& line) {
  if (!line.empty()) write_section(out, label, {&line, 1});
}

std::string route_in_brief(const Route& route, Square end) {
  constexpr std::size_t most_squares = 30;
  std::string text;
  std::size_t count = 0;
  for (const Square square : route) {
    if (++count == most_squares && square != end) return text + " ... " + describe(end);
    text += (text.empty() ? "" : " ") + describe(square);
  }
  return text;
}

void write_right_answer(text::Sink& out, const Problem& problem, const Input& input) {
  const Board board = input.board();
  // Routes are lazy, and only their first squares are taken.
  const Options options{.max_moves = std::numeric_limits<std::int64_t>::max()};
  std::vector<std::string> reason = plain_lines(explain(board, input.from, input.to));
  if (problem.kind == Kind::meet) {
    const Meeting meeting = meet(board, {input.from, input.to}, {}, options).value();
    std::vector<std::string> routes;
    for (const Route& each : meeting.routes()) {
      routes.push_back(route_in_brief(each, meeting.square));
    }
    write_section(out, "Routes:", routes);
    reason.push_back(fmt::format("Turns: the knights share the moves, so half of {}, rounded up.",
                                 input.moves()));
  } else {
    write_line(out,
               "Route:", route_in_brief(route(board, input.from, input.to, options), input.to));
  }
  write_section(out, "Reason:", reason);
}

}  // namespace

void write_case_lines(text::Sink& out, const Problem& problem, std::span<const Case> cases) {
  for (const Case& each : cases) out << problem.line(each.input) << "\n";
}

void write_cases_as_json(text::Sink& out, const Problem& problem, std::span<const Case> cases) {
  text::Json json(out, {});
  for (const Case& each : cases) {
    json.line([&] {
      json.key("name").string(each.name).key("input").string(problem.line(each.input));
      json.key("answer").number(problem.answer(each.input));
    });
  }
}

void write_grade(text::Sink& out, const Problem& problem, const Grade& grade) {
  out << verdict_name(grade.verdict()) << "\n";
  if (!grade.failure) {
    write_line(out, "Cases:", std::to_string(grade.cases));
    return;
  }
  const auto& [outcome, run] = *grade.failure;
  write_line(out, "Input:", problem.line(outcome.input));
  std::vector<std::string> output = plain_lines(output_excerpt(run));
  if (output.size() > lines_shown) {
    output.resize(lines_shown);
    output.emplace_back("...");
  }
  write_section(out, "Output:", output);
  write_line(out, "Fault:", outcome.fault);
  write_line(out, "Expected:", std::to_string(problem.answer(outcome.input)));
  write_right_answer(out, problem, outcome.input);
  write_line(out, "Mistake:", grade.mistake);
  const std::vector<std::string> errors = plain_lines(run.errors);
  write_section(out, "Stderr:", std::span(errors).last(std::min(errors.size(), lines_shown)));
}

void write_grade_as_json(text::Sink& out, const Problem& problem, const Grade& grade) {
  text::Json json(out, {});
  json.line([&] {
    json.key("verdict").string(verdict_name(grade.verdict()));
    json.key("cases").number(static_cast<std::int64_t>(grade.cases));
    if (grade.failure) {
      const auto& [outcome, run] = *grade.failure;
      json.key("input").string(problem.line(outcome.input));
      json.key("expected").number(problem.answer(outcome.input));
      json.key("output").string(output_excerpt(run));
    } else {
      json.key("input").null().key("expected").null().key("output").null();
    }
    json.key("mistake");
    grade.mistake.empty() ? json.null() : json.string(grade.mistake);
  });
}

}  // namespace knightpath::grading
