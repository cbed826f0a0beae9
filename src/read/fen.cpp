#include <fmt/format.h>

#include <algorithm>
#include <knightpath/position.hpp>
#include <string>

#include "read/fen_forms.hpp"
#include "text/split.hpp"
#include "text/strings.hpp"

namespace knightpath {
namespace {

constexpr int ranks_and_files = 8;

void read_rank(std::string_view text, int rank, std::array<char, 64>& pieces) {
  const auto fail = [rank, whole = text](const std::string& reason) {
    return InvalidInput(
        fmt::format("rank {} of the FEN, {}, {}", rank, text::in_quotes(whole), reason));
  };
  std::size_t squares = 0;
  while (!text.empty()) {
    const std::string_view character = text::take_character(text);
    const char c = character.front();
    if (c >= '1' && c <= '9') {
      squares += static_cast<std::size_t>(c - '0');
    } else if (!text::is_one_of(text::to_lower(c), "pnbrqk")) {
      throw fail(
          fmt::format("has {}, which is not a piece or a count", text::in_quotes(character)));
    } else if (++squares <= ranks_and_files) {
      pieces[static_cast<std::size_t>((rank - 1) * ranks_and_files) + squares - 1] = c;
    }
  }
  if (squares != ranks_and_files) throw fail(fmt::format("covers {} squares, not 8", squares));
}

}  // namespace

Position Position::from_fen(std::string_view text) {
  const std::string fen = text::bare_fen(text);
  text::Fields fields;
  text::split_fields(fen, text::any_separator, fields);
  std::string_view placement = fields.empty() ? "" : fields.front();
  const auto ranks = placement.empty() ? 0 : std::ranges::count(placement, '/') + 1;
  if (ranks != ranks_and_files) {
    throw InvalidInput(fmt::format(
        "the FEN {} has {} ranks, not 8{}", text::in_quotes(placement), ranks,
        ranks < ranks_and_files ? fmt::format(": rank {} is missing", ranks_and_files - ranks)
                                : ""));
  }
  Position position;
  for (int rank = ranks_and_files; rank >= 1; --rank) {
    read_rank(text::take_until(placement, '/'), rank, position.pieces_);
  }
  if (fields.size() > 1) {
    const std::string mover = text::lowered(fields[1]);
    if (mover != "w" && mover != "b") {
      throw InvalidInput(
          fmt::format("the FEN's side to move, {}, is not w or b", text::in_quotes(fields[1])));
    }
    position.white_to_move_ = mover == "w";
  }
  return position;
}

}  // namespace knightpath
