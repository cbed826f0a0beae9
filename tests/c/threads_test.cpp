#include <string>
#include <thread>
#include <vector>

#include "c/calling.hpp"

namespace knightpath::c_test {
namespace {

TEST(CThreads, ShareASolverAndAFieldButNotTheirErrors) {
  const kp_square start{1, 1};
  const kp_square wall{2, 3};
  const auto solver =
      made(kp_solver_free, kp_solver_with_blocked, solver_on("40").get(), &wall, 1U);
  const auto field = made(kp_field_free, kp_field_new, solver.get(), &start, 1U, nullptr, -1);
  const auto ask_along = [&](std::int64_t row) {
    EXPECT_STREQ(kp_last_error(), "");
    for (std::int64_t x = 1; x <= 40; ++x) {
      std::int64_t moves = 0;
      const kp_status refusal = kp_distance(solver.get(), start, {99, row}, &moves);
      EXPECT_EQ(kp_field_at(field.get(), {x, row}, &moves), KP_OK);
      EXPECT_EQ(moves_between(solver.get(), start, {x, row}), moves);
      EXPECT_TRUE(fails(refusal, "99," + std::to_string(row)));
    }
  };
  std::vector<std::jthread> threads;
  for (const std::int64_t row : {3, 17, 29, 40}) threads.emplace_back(ask_along, row);
}

}  // namespace
}  // namespace knightpath::c_test
