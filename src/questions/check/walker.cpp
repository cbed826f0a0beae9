#include "questions/check/walker.hpp"

#include <algorithm>
#include <utility>

namespace knightpath {

Check illegal_at(std::int64_t move, Square from, Square to, Flaw flaw,
                 std::optional<Square> related) {
  return {.verdict = Verdict::illegal,
          .fault = move,
          .flaw = flaw,
          .from = from,
          .to = to,
          .related = related};
}

Walker::Walker(const Legs& legs, const StopsQuestion& question, const Route& route)
    : legs_(&legs), question_(&question), square_(*route.begin()), next_(++route.begin()) {
  if (question.order != Order::given) {
    unvisited_.insert(question.stops.begin(), question.stops.end());
  }
  visit();
}

bool Walker::is_due(Square square) const {
  if (question_->order != Order::given) return unvisited_.contains(square);
  return visited_ < question_->stops.size() && question_->stops[visited_] == square;
}

bool Walker::is_finish(Square square) const {
  return question_->order == Order::any && unvisited_.empty() && question_->home == square;
}

void Walker::visit() {
  for (; is_due(square_); ++visited_) {
    unvisited_.erase(square_);
    captured_ |= legs_->capture_on(square_);
  }
  if (is_finish(square_)) captured_ |= legs_->capture_on(square_);
}

void Walker::advance() {
  legs_->budget().spend();
  previous_ = std::exchange(square_, *next_);
  ++next_;
  ++moves_;
  visit();
}

std::optional<Check> Walker::illegal_move() const {
  const MoveGraph& graph = legs_->graph();
  const Square to = *next_;
  const auto because = [&](Flaw flaw, std::optional<Square> related = std::nullopt) {
    return illegal_at(moves_ + 1, square_, to, flaw, related);
  };
  if (!graph.box().contains(to)) return because(Flaw::off_board);
  const std::span<const Offset> jumps = graph.jumps();
  const auto way = static_cast<std::size_t>(std::ranges::find(jumps, to - square_) - jumps.begin());
  if (way == jumps.size()) return because(Flaw::not_a_jump);
  if (graph.terrain().is_wall(to)) return because(Flaw::wall);
  if (graph.is_obstructed(square_, way)) {
    return because(Flaw::obstructed, square_ + graph.piece().passed_squares()[way]);
  }
  const PositionObstacles* obstacles = legs_->obstacles();
  if (obstacles == nullptr) return std::nullopt;
  const SquareSet gone = captured_ | (is_due(to) || is_finish(to) ? legs_->capture_on(to) : 0);
  if ((obstacles->pieces() & ~gone & obstacles->set_of(to)) != 0) return because(Flaw::occupied);
  if (const auto attacker = obstacles->attacker_of(to, gone)) {
    return because(Flaw::attacked, attacker);
  }
  return std::nullopt;
}

std::optional<Check> Walker::unfinished() const {
  const std::vector<Square>& stops = question_->stops;
  const bool has_one_target = stops.size() == 1 && !question_->home;
  if (question_->order != Order::nearest && !has_one_target) {
    const auto missed = std::ranges::find_if(stops, [this](Square stop) { return is_due(stop); });
    if (missed != stops.end()) {
      return Check{.verdict = Verdict::illegal, .flaw = Flaw::missed_stop, .related = *missed};
    }
  }
  std::optional<Square> end = question_->home;
  if (!end && (question_->order == Order::given || has_one_target)) end = stops.back();
  if (end ? square_ == *end : std::ranges::count(stops, square_) != 0) return std::nullopt;
  return illegal_at(moves_, previous_, square_, Flaw::wrong_end, end);
}

StopsQuestion Walker::rest() const {
  StopsQuestion rest{square_, question_->stops, question_->order, question_->home, captured_};
  if (rest.order == Order::any) {
    std::erase_if(rest.stops, [this](Square stop) { return !is_due(stop); });
  } else if (rest.order == Order::given) {
    rest.stops.erase(rest.stops.begin(),
                     rest.stops.begin() + static_cast<std::ptrdiff_t>(visited_));
  }
  return rest;
}

}  // namespace knightpath
