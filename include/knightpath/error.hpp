#pragma once

#include <stdexcept>

namespace knightpath {

/// The base of every exception that the library throws. "No route" is an answer, never an error.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The question is malformed: a square off the board, a ragged map, a piece that cannot exist.
class InvalidInput : public Error {
 public:
  using Error::Error;
};

/// The question is sound, but its answer is past a limit, which the message names.
class LimitExceeded : public Error {
 public:
  using Error::Error;
};

/// A stop was requested through `Options::stop_token`.
class Cancelled : public Error {
 public:
  Cancelled() : Error("cancelled") {}
};

}  // namespace knightpath
