// Distances, routes and counts between two squares.

#include "buffer.hpp"
#include "handles.hpp"

namespace knightpath::c {
namespace {

template <class T>
void write_distances(const kp_solver* solver, const T* from_x, const T* from_y, const T* to_x,
                     const T* to_y, std::size_t count, T* moves) {
  const Pairs<T> pairs{array_of(from_x, count, "from_x"), array_of(from_y, count, "from_y"),
                       array_of(to_x, count, "to_x"), array_of(to_y, count, "to_y")};
  required(solver, "solver").require_plain_board("arrays of pairs");
  solver->shared.distances(pairs, array_of(moves, count, "moves"));
}

/// Inlined, it would make the far quicker formula save its registers too.
[[gnu::noinline]] std::int64_t distance_by_solver(const kp_solver& solver, kp_square from,
                                                  kp_square to) {
  return solver.for_mover(from, to).distance(from_c(from), from_c(to)).value_or(-1);
}

}  // namespace
}  // namespace knightpath::c

using namespace knightpath::c;

kp_status kp_distance(const kp_solver* solver, kp_square from, kp_square to, int64_t* moves) {
  return status_of([&] {
    int64_t& answer = required(moves, "moves");
    const kp_solver& asked = required(solver, "solver");
    // A formula has no work to share, and going through the solver would double its time.
    if (asked.answers_by_formula) {
      answer =
          knightpath::distance(asked.board, from_c(from), from_c(to), asked.options).value_or(-1);
    } else {
      answer = distance_by_solver(asked, from, to);
    }
  });
}

kp_status kp_reachable(const kp_solver* solver, kp_square from, kp_square to, int* reachable) {
  return status_of([&] {
    int& answer = required(reachable, "reachable");
    answer =
        required(solver, "solver").for_mover(from, to).reachable(from_c(from), from_c(to)) ? 1 : 0;
  });
}

kp_status kp_distances(const kp_solver* solver, const int64_t* from_x, const int64_t* from_y,
                       const int64_t* to_x, const int64_t* to_y, size_t count, int64_t* moves) {
  return status_of([=] { write_distances(solver, from_x, from_y, to_x, to_y, count, moves); });
}

kp_status kp_distances32(const kp_solver* solver, const int32_t* from_x, const int32_t* from_y,
                         const int32_t* to_x, const int32_t* to_y, size_t count, int32_t* moves) {
  return status_of([=] { write_distances(solver, from_x, from_y, to_x, to_y, count, moves); });
}

kp_status kp_route(const kp_solver* solver, kp_square from, kp_square to, kp_square* squares,
                   size_t room, size_t* size) {
  return status_of([&] {
    const Buffer buffer(squares, room, size, "squares");
    write_route(required(solver, "solver").for_mover(from, to).route(from_c(from), from_c(to)),
                buffer);
  });
}

kp_status kp_count_routes(const kp_solver* solver, kp_square from, kp_square to, uint64_t modulus,
                          char* digits, size_t room, size_t* size) {
  return status_of([&] {
    const Buffer buffer(digits, room, size, "digits");
    const kp_solver& asked = required(solver, "solver");
    const knightpath::Count count =
        asked.for_mover(from, to).count_routes(from_c(from), from_c(to), modulus);
    write_text(count.to_string(10, asked.options), buffer);
  });
}
