#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <hwy/aligned_allocator.h>
#include <hwy/targets.h>

#include <algorithm>
#include <array>
#include <knightpath/knightpath.hpp>
#include <random>

#include "peers/plain_formula.hpp"
#include "race.hpp"

namespace bench {
namespace {

namespace kp = knightpath;

/// Aligned to cache lines, which is when the peer's plain vector loop is at its best.
class Columns {
 public:
  Columns(std::size_t size, int least, int greatest) : size_(size) {
    std::mt19937 random(1);
    std::uniform_int_distribution coordinate(least, greatest);
    for (std::size_t index = 0; index < storage_.size(); ++index) {
      storage_[index] = hwy::AllocateAligned<std::int32_t>(size);
      std::ranges::generate(column(index), [&] { return coordinate(random); });
    }
  }

  [[nodiscard]] Arrays arrays() const {
    return {storage_[0].get(), storage_[1].get(), storage_[2].get(),
            storage_[3].get(), storage_[4].get(), size_};
  }
  void answer(const kp::Board& board, const kp::Options& options) const {
    kp::distances(board, kp::Pairs<std::int32_t>{column(0), column(1), column(2), column(3)},
                  column(4), options);
  }
  [[nodiscard]] std::vector<std::int32_t> answers() const {
    return {column(4).begin(), column(4).end()};
  }

 private:
  [[nodiscard]] std::span<std::int32_t> column(std::size_t index) const {
    return {storage_[index].get(), size_};
  }

  std::size_t size_;
  std::array<decltype(hwy::AllocateAligned<std::int32_t>(1)), 5> storage_;
};

void race_in_cache(const std::string& what, const kp::Board& board, int least, int greatest) {
  constexpr std::size_t size = 4096;
  const Columns columns(size, least, greatest);
  formula_native(columns.arrays());
  const auto expected = columns.answers();
  columns.answer(kp::Board::infinite(), {});
  require(columns.answers() == expected, what);
  const kp::Options one_thread{.threads = 1};
  const auto seconds = race({{"ours", [&] { columns.answer(board, one_thread); }},
                             {"scalar", [&] { formula_scalar(columns.arrays()); }},
                             {"native", [&] { formula_native(columns.arrays()); }}});
  const bool has_bars = greatest > 1000;
  report_ratio(what + ", a pair", seconds[0] / size, "branch-free scalar loop", seconds[1] / size,
               has_bars ? std::optional(6.0) : std::nullopt);
  report_ratio("", seconds[0] / size, "auto-vectorised, no checks", seconds[2] / size,
               has_bars ? std::optional(0.8) : std::nullopt);
}

void race_in_memory() {
  const Columns columns(1U << 25U, -1'000'000'000, 1'000'000'000);
  const kp::Board board = kp::Board::infinite();
  const auto seconds = race({{"ours", [&] { columns.answer(board, {}); }},
                             {"touch", [&] { touch_native(columns.arrays()); }}});
  report_ratio("2^25 pairs, all threads", seconds[0], "one thread's read and write", seconds[1], 1);
}

void time_corner_to_corner(const std::string& name, std::int64_t side) {
  report_time(name + ", corner to corner",
              [board = kp::Board::sized(side, side), side, options = kp::Options{}] {
                benchmark::DoNotOptimize(kp::distance(board, {1, 1}, {side, side}, options));
              });
}

}  // namespace

void bulk_suite() {
  fmt::print("widest vectors: {}\n", hwy::TargetName(hwy::SupportedAndGeneratedTargets().front()));
  race_in_cache("4096 pairs, infinite board", kp::Board::infinite(), -1'000'000'000, 1'000'000'000);
  race_in_cache("4096 pairs, 10^9 x 10^9", kp::Board::sized(1'000'000'000, 1'000'000'000), 1,
                1'000'000'000);
  race_in_cache("4096 pairs, 8x8", kp::Board::sized(8, 8), 1, 8);
  race_in_memory();
  time_corner_to_corner("500x500", 500);
  time_corner_to_corner("10^18 x 10^18", kp::max_coordinate);
}

}  // namespace bench
