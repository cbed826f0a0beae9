#pragma once

#include <span>

#include "grading/grade.hpp"
#include "text/sink.hpp"

// Cases and grades, in words and as JSON.
namespace knightpath::grading {

void write_case_lines(text::Sink& out, const Problem& problem, std::span<const Case> cases);
void write_cases_as_json(text::Sink& out, const Problem& problem, std::span<const Case> cases);

/// Whatever the program printed is made safe for a terminal.
void write_grade(text::Sink& out, const Problem& problem, const Grade& grade);
void write_grade_as_json(text::Sink& out, const Problem& problem, const Grade& grade);

}  // namespace knightpath::grading
