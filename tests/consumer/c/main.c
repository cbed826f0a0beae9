#include <inttypes.h>
#include <knightpath/knightpath.h>
#include <stdio.h>

int main(void) {
  const kp_square a1 = {1, 1}, h8 = {8, 8};
  kp_solver* solver;
  int64_t moves;
  char count[32];
  size_t size;
  if (kp_solver_new("8x8", NULL, &solver) || kp_distance(solver, a1, h8, &moves) ||
      kp_count_routes(solver, a1, h8, 0, count, sizeof count, &size)) {
    fprintf(stderr, "%s\n", kp_last_error());
    return 1;
  }
  printf("%" PRId64 " %s %s\n", moves, count, kp_version());
  kp_solver_free(solver);
  return 0;
}
