#pragma once

#include <string>
#include <string_view>

namespace knightpath::explorer {

/// The story for the page's state, which is a JSON object of strings as typed in the form.
/// Throws `InvalidInput`, and `LimitExceeded` for more work than a page should ask for.
std::string answer_request(std::string_view body);

}  // namespace knightpath::explorer
