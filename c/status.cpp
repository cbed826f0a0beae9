#include "status.hpp"

#include <array>
#include <exception>
#include <knightpath/error.hpp>
#include <new>
#include <stdexcept>
#include <string_view>

namespace knightpath::c {
namespace {

/// The message has a fixed size, since keeping it must work when memory has run out.
struct Failure {
  std::array<char, 1024> message{};
  kp_limit limit = KP_LIMIT_NONE;
};

thread_local Failure last_failure;

kp_status fail(kp_status status, std::string_view message, kp_limit limit = KP_LIMIT_NONE) {
  auto& kept = last_failure.message;
  kept[message.copy(kept.data(), kept.size() - 1)] = '\0';
  last_failure.limit = limit;
  return status;
}

kp_limit to_c(Limit limit) {
  switch (limit) {
    case Limit::memory:
      return KP_LIMIT_MEMORY;
    case Limit::time:
      return KP_LIMIT_TIME;
    case Limit::moves:
      return KP_LIMIT_MOVES;
    case Limit::size:
      break;
  }
  return KP_LIMIT_SIZE;
}

}  // namespace

kp_status report_failure() noexcept {
  try {
    throw;
  } catch (const InvalidInput& error) {
    return fail(KP_INVALID_INPUT, error.what());
  } catch (const LimitExceeded& error) {
    return fail(KP_LIMIT_EXCEEDED, error.what(), to_c(error.limit()));
  } catch (const std::bad_alloc&) {
    return fail(KP_LIMIT_EXCEEDED, "the system ran out of memory", KP_LIMIT_MEMORY);
  } catch (const std::length_error&) {
    return fail(KP_LIMIT_EXCEEDED, "the system cannot address so much memory", KP_LIMIT_MEMORY);
  } catch (const std::exception& error) {
    return fail(KP_INTERNAL_ERROR, error.what());
  } catch (...) {
    return fail(KP_INTERNAL_ERROR, "an unknown exception was thrown");
  }
}

}  // namespace knightpath::c

const char* kp_last_error() { return knightpath::c::last_failure.message.data(); }

kp_limit kp_last_limit() { return knightpath::c::last_failure.limit; }
