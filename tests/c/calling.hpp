#pragma once

#include <knightpath/knightpath.h>

#include <memory>
#include <string>
#include <vector>

#include "support/testing.hpp"

namespace knightpath::c_test {

template <class Handle>
using Owned = std::unique_ptr<Handle, void (*)(Handle*)>;

/// Calls a function whose last parameter is `out`, and owns what it makes.
template <class Handle, class Make, class... Arguments>
Owned<Handle> made(void (*free)(Handle*), Make make, Arguments... arguments) {
  Handle* handle = nullptr;
  EXPECT_EQ(make(arguments..., &handle), KP_OK) << kp_last_error();
  return {handle, free};
}

inline Owned<kp_solver> solver_on(const char* board, const char* piece = nullptr) {
  return made(kp_solver_free, kp_solver_new, board, piece);
}

/// Calls a function that ends in a buffer: for the size, and then with exactly that room.
template <class Item, class Ask, class... Arguments>
std::vector<Item> filled(Ask ask, Arguments... arguments) {
  std::size_t size = 99;
  EXPECT_EQ(ask(arguments..., nullptr, 0, &size), KP_OK) << kp_last_error();
  std::vector<Item> items(size);
  EXPECT_EQ(ask(arguments..., items.data(), items.size(), &size), KP_OK) << kp_last_error();
  EXPECT_EQ(size, items.size());
  return items;
}

template <class Ask, class... Arguments>
std::vector<Square> squares_from(Ask ask, Arguments... arguments) {
  std::vector<Square> squares;
  for (const auto [x, y] : filled<kp_square>(ask, arguments...)) squares.emplace_back(x, y);
  return squares;
}

inline std::int64_t moves_between(const kp_solver* solver, kp_square from, kp_square to) {
  std::int64_t moves = -2;
  EXPECT_EQ(kp_distance(solver, from, to, &moves), KP_OK) << kp_last_error();
  return moves;
}

inline testing::AssertionResult fails(kp_status status, std::string_view part_of_message,
                                      kp_limit limit = KP_LIMIT_NONE) {
  const std::string message = kp_last_error();
  if (status == (limit == KP_LIMIT_NONE ? KP_INVALID_INPUT : KP_LIMIT_EXCEEDED) &&
      kp_last_limit() == limit && message.find(part_of_message) != std::string::npos) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "status " << status << ", and the message: " << message;
}

}  // namespace knightpath::c_test
