#pragma once

#include <hwy/targets.h>

#include <cstdint>

namespace knightpath::cli {

/// The targets of Highway 1.0 that this processor and its operating system can run, as a mask.
/// Each needs those before it, and the features that hwy/ops/set_macros-inl.h compiles it with.
inline std::int64_t x86_targets() {
  std::int64_t targets = HWY_EMU128 | HWY_SCALAR | HWY_STATIC_TARGET;
  if (!__builtin_cpu_supports("ssse3")) return targets;
  targets |= HWY_SSSE3;
  if (!__builtin_cpu_supports("sse4.2") || !__builtin_cpu_supports("pclmul") ||
      !__builtin_cpu_supports("aes")) {
    return targets;
  }
  targets |= HWY_SSE4;
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
      !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("fma")) {
    return targets;
  }
  targets |= HWY_AVX2;
  if (!__builtin_cpu_supports("avx512f") || !__builtin_cpu_supports("avx512vl") ||
      !__builtin_cpu_supports("avx512dq") || !__builtin_cpu_supports("avx512bw")) {
    return targets;
  }
  return targets | HWY_AVX3;
}

}  // namespace knightpath::cli
