#include <knightpath/detail/threads.hpp>
#include <knightpath/error.hpp>

#include "cli/console.hpp"
#include "cli/grade/case_flags.hpp"
#include "cli/grade/runner.hpp"
#include "cli/output.hpp"
#include "grading/examination.hpp"
#include "grading/report.hpp"
#include "read/option_values.hpp"

namespace knightpath::cli {
namespace {

Runner read_runner(const Arguments& arguments) {
  if (arguments.program.empty() || arguments.operands.size() > 1) {
    throw InvalidInput(
        "grade takes a problem, then --, then the program; for example: "
        "knight grade meet -- python3 meet.py");
  }
  constexpr int most_threads = 1024;
  const auto threads = arguments.integer("--threads", 0, most_threads).value_or(0);
  return {arguments.program,
          arguments.parsed("--max-time", text::parse_seconds).value_or(grading::Seconds{5}),
          thread_count({.threads = static_cast<unsigned>(threads)})};
}

ExitCode run_grade(const Arguments& arguments) {
  const grading::Problem problem = read_problem(arguments);
  Runner runner = read_runner(arguments);
  grading::Examination examination(problem, read_cases(arguments, problem), grading::Style::program,
                                   runner.max_time);
  while (!examination.is_over()) {
    std::vector<Job> jobs;
    for (const grading::Input& input : examination.round().inputs) {
      jobs.push_back({problem.line(input) + "\n", grading::output_limit(problem, input)});
    }
    runner.max_time = examination.round().max_time;
    runner(jobs, [&](grading::Run run) {
      if (shows_progress()) show_progress(examination.progress());
      return examination.take(std::move(run));
    });
  }
  const grading::Grade grade = examination.grade();
  Output output;
  const auto write =
      arguments.has("--json") ? grading::write_report_as_json : grading::write_report;
  write(output, {problem, grade});
  const ExitCode code = grade.failure ? ExitCode::rejected : ExitCode::answered;
  output.finish(code);
  return code;
}

}  // namespace

Command grade_command() {
  return {
      .name = "grade",
      .summary = "Run a solution on the hard cases, and say what is wrong with it",
      .operands = "bounded|square|chess|infinite|meet -- PROGRAM [ARG...]",
      .least_operands = 1,
      .most_operands = Command::unlimited,
      .flags = with_case_flags(
          {{"--max-time", "SECONDS", "The time for one run (default 5)"},
           {"--threads", "N", "How many runs go side by side (default: one for each core)"},
           {"--json", "", "The verdict as JSON"}}),
      .examples = {{"knight grade infinite -- python3 solution.py", "is it right, and if not, why"},
                   {"knight grade bounded --ask path -- ./a.out", "any shortest route passes"},
                   {"knight grade meet --random 500 -- java Main", "with more cases"}},
      .run = run_grade,
      .takes_squares = false,
      .runs_program = true};
}

}  // namespace knightpath::cli
