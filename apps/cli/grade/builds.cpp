#include "cli/grade/builds.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "grading/files/compiler_error.hpp"
#include "grading/files/cpp_source.hpp"
#include "grading/files/java_source.hpp"
#include "text/strings.hpp"

namespace knightpath::cli {
namespace {

using grading::Language;
using grading::Source;

constexpr grading::Seconds time_to_read_a_stack{0.5};

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::string installed_tool(std::string_view name, std::string_view language) {
  const char* setting = std::getenv("PATH");
  for (std::string_view folders = setting == nullptr ? "" : setting; !folders.empty();) {
    const auto path = std::filesystem::path(text::take_until(folders, ':')) / name;
    if (access(path.c_str(), X_OK) == 0) return absolute(path);
  }
  throw NotInstalled(
      fmt::format("{} is not installed: there is no {} on the PATH.", language, name));
}

/// The interpreter itself. What is on the PATH may be a script that takes longer than a run does.
const std::string& python_interpreter(const Workshop& workshop) {
  static const std::string path = [&workshop] {
    const std::string found = installed_tool("python3", "Python");
    const grading::Run run =
        workshop.run_tool({found, "-I", "-c", "import sys; print(sys.executable, end='')"});
    return access(run.output.c_str(), X_OK) == 0 ? run.output : found;
  }();
  return path;
}

Words python_command(const Workshop& workshop) {
  return {python_interpreter(workshop), "-B", "-Xutf8"};
}

/// Empty if it compiles.
std::string compile(const Workshop& workshop, const Words& words, std::string_view file) {
  const grading::Run run = workshop.run_tool(words);
  if (run.end == grading::Run::End::finished) return "";
  if (run.end == grading::Run::End::timed_out) return "broken 0 The compiler took over a minute.";
  return grading::reply_for_compiler_error(run.output, file);
}

Words java_command() {
  return {installed_tool("java", "Java"),
          "-XX:+UseSerialGC",
          "-XX:-UsePerfData",
          "-XX:-OmitStackTraceInFastThrow",
          "-Xss16m",
          "-Xmx1g",
          "-cp",
          "classes"};
}

std::string compile_java(const Workshop& workshop, const Source& source) {
  const grading::JavaUnit unit = grading::java_unit_for(source);
  workshop.write("Solution.java", unit.text);
  workshop.write_drivers({"Driver.java", "Calling.java", "Pair.java"});
  const Words quick_start{"-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1"};
  const Words options{
      "-J-Duser.language=en", "-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", "classes",
      "-sourcepath",          unit.root};
  const Words files{"Solution.java", "Driver.java", "Calling.java", "Pair.java"};
  return compile(workshop, Words{installed_tool("javac", "Java")} + quick_start + options + files,
                 "Solution.java");
}

/// A file with includes of its own is first tried without the judges', which may clash with it.
std::string compile_cpp(const Workshop& workshop, const Source& source, std::string_view text,
                        const Words& own_options) {
  workshop.write("solution.cpp", text);
  workshop.write_drivers({"driver.cpp", "judges_headers.hpp"});
  const Words words = Words{installed_tool("c++", "C++"),
                            "-std=gnu++20",
                            "-O2",
                            "-w",
                            "-Wfatal-errors",
                            "-iquote",
                            source.path.parent_path(),
                            "-o",
                            "solution",
                            "solution.cpp"} +
                      own_options;
  const bool has_includes = std::ranges::any_of(source.tokens(), [](std::string_view token) {
    return token.starts_with('#') && token.find("include") != text::npos;
  });
  if (has_includes && compile(workshop, words, "solution.cpp").empty()) return "";
  return compile(workshop, words + Words{"-include", "judges_headers.hpp"}, "solution.cpp");
}

Build build_cpp_function(const Workshop& workshop, const Source& source,
                         const grading::Problem& problem, std::string_view name) {
  const grading::CppUnit unit = grading::cpp_unit_for(source, problem, name);
  if (unit.reply == "ready") {
    // A missing `return` becomes a trap, where it would otherwise run on into other code.
    const Words options{"-include", "driver.cpp", "-fno-access-control", "-fsanitize=return",
                        "-fsanitize-undefined-trap-on-error"};
    return {workshop.command({"./solution"}), compile_cpp(workshop, source, unit.text, options)};
  }
  if (source.reads_input() && name.empty()) return {.refusal = unit.reply};
  // An error in the syntax may be why the function was not found.
  const std::string error = compile_cpp(workshop, source, unit.text, {"-fsyntax-only"});
  return {.refusal = error.empty() ? unit.reply : error};
}

}  // namespace

Build build_function(const Workshop& workshop, const Source& source,
                     const grading::Problem& problem, std::string_view name) {
  const Words arguments{std::string(problem.rules().function), std::string(problem.rules().forms),
                        std::string(name), source.reads_input() ? "yes" : "",
                        source.path.parent_path()};
  switch (source.language) {
    case Language::python:
      workshop.write("solution.py", source.text);
      workshop.write_drivers({"driver.py", "calling.py"});
      return {workshop.command(python_command(workshop) + Words{"driver.py"} + arguments), "",
              time_to_read_a_stack};
    case Language::javascript:
      workshop.write("solution.js", source.text);
      workshop.write_drivers({"driver.js", "calling.js", "package.json"});
      return {workshop.command(Words{installed_tool("node", "Node.js"), "driver.js"} + arguments)};
    case Language::java:
      return {workshop.command(java_command() + Words{"knightpath.Driver"} + arguments),
              compile_java(workshop, source), time_to_read_a_stack};
    case Language::cpp:
      break;
  }
  return build_cpp_function(workshop, source, problem, name);
}

Build build_program(const Workshop& workshop, const Source& source) {
  switch (source.language) {
    case Language::python:
      workshop.write_drivers({"program.py"});
      return {workshop.command(python_command(workshop) +
                               Words{"program.py", source.path.parent_path()}),
              "", time_to_read_a_stack};
    case Language::javascript: {
      const grading::Tokens tokens = source.tokens();
      const bool is_module =
          grading::has_run(tokens, {"import"}) || grading::has_run(tokens, {"export"});
      const std::string file = is_module ? "solution.mjs" : "solution.cjs";
      workshop.write(file, source.text);
      return {.words = workshop.command({installed_tool("node", "Node.js"), file}),
              .is_driver = false};
    }
    case Language::java:
      return {.words = workshop.command(java_command() + Words{"knightpath.Calling"}),
              .is_driver = false};
    case Language::cpp:
      break;
  }
  return {.words = workshop.command({"./solution"}),
          .refusal = compile_cpp(workshop, source, source.text, {}),
          .is_driver = false};
}

}  // namespace knightpath::cli
