#ifdef __x86_64__

#include "../../apps/startup/x86_targets.hpp"

#include <gtest/gtest.h>

namespace knightpath {
namespace {

TEST(Startup, TheCommandFindsTheInstructionSetsThatHighwayFinds) {
  constexpr std::int64_t known = HWY_SSSE3 | HWY_SSE4 | HWY_AVX2 | HWY_AVX3;
  EXPECT_EQ(cli::x86_targets() & known, hwy::SupportedTargets() & known);
}

}  // namespace
}  // namespace knightpath

#endif
