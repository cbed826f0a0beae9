// The planner's choice beside `--method bfs`, over the pieces and shapes where choosing is hardest.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <knightpath/knightpath.hpp>

#include "race.hpp"

namespace bench {
namespace {

namespace kp = knightpath;

enum class Ask : std::uint8_t { distance, route };

struct Case {
  std::string name;
  kp::Board board;
  kp::Square to;
  kp::Leaper piece;
};

std::vector<Case> cases_for(kp::Leaper piece) {
  const std::int64_t b = piece.b();
  std::vector<Case> cases;
  for (const std::int64_t height : {3 * b / 2, 5 * b / 2, 4 * b}) {
    for (const std::int64_t width : {10 * b, std::max(10 * b + 1, 2'000'000 / height)}) {
      const kp::Board open = kp::Board::sized(width, height);
      for (const bool has_wall : {false, true}) {
        // The wall takes away one of the start's two moves.
        const kp::Board board = has_wall ? open.with_blocked({{1 + piece.a(), 1 + b}}) : open;
        for (const kp::Square to : {kp::Square{2, 1}, {1 + 2 * b, 1}, {width, height}}) {
          cases.push_back({fmt::format("({},{}) on {}x{}{} to {},{}", piece.a(), b, width, height,
                                       has_wall ? " with a wall" : "", to.x, to.y),
                           board, to, piece});
        }
      }
    }
  }
  return cases;
}

/// There are too many cases for `race`, so each side gets the best of three runs, taken in turns.
std::pair<double, double> seconds_by_each_method(const Case& question, Ask ask) {
  std::array seconds{1e9, 1e9};
  std::array<std::optional<std::int64_t>, 2> answers;
  for (std::size_t run = 0; run < 6; ++run) {
    const kp::Options options{.piece = question.piece,
                              .method = run % 2 == 0 ? kp::Method::automatic : kp::Method::bfs};
    const auto start = std::chrono::steady_clock::now();
    if (ask == Ask::distance) {
      answers[run % 2] = kp::distance(question.board, {1, 1}, question.to, options);
    } else {
      // A lazy route has yet to find its squares.
      const kp::Route route = kp::route(question.board, {1, 1}, question.to, options);
      answers[run % 2] = std::ssize(std::vector(route.begin(), route.end()));
    }
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    seconds[run % 2] = std::min(seconds[run % 2], taken.count());
  }
  require(answers[0] == answers[1], question.name);
  return {seconds[0], seconds[1]};
}

void sweep(Ask ask, std::string_view name) {
  struct Result {
    std::string name;
    double automatic;
    double bfs;
  };
  std::vector<Result> results;
  for (const kp::Leaper piece : {kp::knight,
                                 kp::zebra,
                                 {1, 8},
                                 {7, 8},
                                 {1, 16},
                                 {15, 16},
                                 {1, 40},
                                 {19, 40},
                                 {39, 40},
                                 {1, 300},
                                 {299, 300}}) {
    for (const Case& question : cases_for(piece)) {
      const auto [automatic, bfs] = seconds_by_each_method(question, ask);
      results.push_back({question.name, automatic, bfs});
    }
  }
  std::ranges::sort(results, {},
                    [](const Result& result) { return result.bfs / result.automatic; });
  fmt::print("{}, {} cases: the five worst, then the median\n", name, results.size());
  for (const Result& result : std::span(results).first(5)) {
    report_ratio(result.name, result.automatic, "--method bfs", result.bfs, 0.333);
  }
  const Result& median = results[results.size() / 2];
  report_ratio(median.name, median.automatic, "--method bfs", median.bfs);
}

}  // namespace

void methods_suite() {
  sweep(Ask::distance, "distances");
  sweep(Ask::route, "routes");
}

}  // namespace bench
