#pragma once

#include <unistd.h>

#include <filesystem>
#include <optional>
#include <string>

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
  void finish();

  [[nodiscard]] bool is_terminal() const { return is_terminal_; }
  /// Its width, or 100 columns for a file, and whether it takes colour.
  [[nodiscard]] draw::Terminal terminal() const;

 private:
  void open_draft(const std::filesystem::path& path);
  [[noreturn]] void fail() const;

  std::string name_ = "standard output";
  int descriptor_ = STDOUT_FILENO;
  bool is_terminal_ = false;
  std::filesystem::path destination_;
  std::string draft_;
};

}  // namespace knightpath::cli
