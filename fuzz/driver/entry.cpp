#include "../fuzzing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  accepts([&] { fuzz({data, data + size}); });
  return 0;
}
