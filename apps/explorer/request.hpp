#pragma once

#include <string>
#include <string_view>

namespace knightpath::explorer {

/// The story for the page's question, which is a JSON object of strings as typed in the form:
/// `mode`, `board`, `from`, `to`, `piece`, `jumps`, `dip`, `fen`, `safe` and `walls`. An end that
/// `fit` names is brought onto the board, if it is off it.
///
/// Throws `InvalidInput`, and `LimitExceeded` for more work than a page should ask for. If one
/// field is at fault, the message begins with its name and a colon; `width` and `height` stand for
/// `board`.
std::string answer_request(std::string_view body);

}  // namespace knightpath::explorer
