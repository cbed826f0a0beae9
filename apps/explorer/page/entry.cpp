// What worker.js calls in the WebAssembly module.

#include <knightpath/error.hpp>
#include <string>

#include "explorer/request.hpp"

namespace {

std::string& last_reply() {
  static std::string text;
  return text;
}

}  // namespace

/// True if the reply is an answer, and false if it is a refusal.
extern "C" bool ask(const char* request) {
  try {
    last_reply() = knightpath::explorer::answer_request(request);
    return true;
  } catch (const knightpath::Error& error) {
    last_reply() = error.what();
    return false;
  }
}

/// Valid until the next `ask`.
extern "C" const char* reply() { return last_reply().c_str(); }
