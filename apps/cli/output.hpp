#pragma once

#include <unistd.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "cli/command.hpp"
#include "draw/terminal.hpp"
#include "text/sink.hpp"

namespace knightpath::cli {

/// Standard output, or a file that is replaced only by `finish`. A failed write throws
/// `InvalidInput`; a closed pipe ends the process quietly.
class Output final : public text::Sink {
 public:
  explicit Output(const std::optional<std::string>& path = std::nullopt);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output() override;

  void flush() override;
  /// Bypasses the buffer, which must be empty.
  void write(std::string_view bytes);
  /// `code` is what the process exits with if the pipe turns out to be closed.
  void finish(ExitCode code = ExitCode::answered);

  /// Before `finish`, a closed pipe ends the process with the code that `outcome` returns.
  void if_pipe_closes(std::function<ExitCode()> outcome) { outcome_ = std::move(outcome); }

  [[nodiscard]] bool is_terminal() const { return is_terminal_; }
  /// Its width, or 100 columns for a file, and whether it takes colour.
  [[nodiscard]] draw::Terminal terminal() const;

 private:
  void open_draft();
  void copy_draft() const;
  [[noreturn]] void fail() const;

  std::string name_ = "standard output";
  int descriptor_ = STDOUT_FILENO;
  bool is_terminal_ = false;
  std::filesystem::path destination_;
  std::string draft_;
  bool is_draft_elsewhere_ = false;
  std::function<ExitCode()> outcome_ = [] { return ExitCode::answered; };
};

}  // namespace knightpath::cli
