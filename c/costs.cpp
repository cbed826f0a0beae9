#include "buffer.hpp"
#include "handles.hpp"

using namespace knightpath::c;

kp_status kp_costs_new(const kp_solver* solver, const int32_t* values, size_t count,
                       kp_costs** out) {
  return hand_over(out, [=] {
    const kp_solver& plain = required(solver, "solver");
    return kp_costs{{plain.board, array_of(values, count, "values")}, plain.options};
  });
}

void kp_costs_free(kp_costs* costs) { delete costs; }

kp_status kp_cheapest(const kp_costs* costs, kp_square from, kp_square to, int64_t* cost,
                      kp_square* squares, size_t room, size_t* size) {
  return status_of([&] {
    const Buffer buffer(squares, room, size, "squares");
    const kp_costs& asked = required(costs, "costs");
    int64_t& answer = required(cost, "cost");
    const auto best = knightpath::cheapest(asked.costs, from_c(from), from_c(to), asked.options);
    answer = best ? best->cost : -1;
    write_route(best ? best->route : knightpath::Route{}, buffer);
  });
}

kp_status kp_count_cheapest(const kp_costs* costs, kp_square from, kp_square to, uint64_t modulus,
                            char* digits, size_t room, size_t* size) {
  return status_of([&] {
    const Buffer buffer(digits, room, size, "digits");
    const kp_costs& asked = required(costs, "costs");
    const knightpath::Count count =
        knightpath::count_cheapest(asked.costs, from_c(from), from_c(to), modulus, asked.options);
    write_count(count, asked.options, buffer);
  });
}
