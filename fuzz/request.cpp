#include "explorer/request.hpp"

#include <nlohmann/json.hpp>

#include "fuzzing.hpp"

void fuzz(const std::string& input) {
  require(nlohmann::json::accept(knightpath::explorer::answer_request(input)));
}
