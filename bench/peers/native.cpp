#include "plain_formula.hpp"

void bench::formula_native(Arrays arrays) { formula_loop(arrays); }

void bench::touch_native(Arrays arrays) {
  for (std::size_t index = 0; index < arrays.size; ++index) {
    arrays.out[index] =
        arrays.from_x[index] ^ arrays.from_y[index] ^ arrays.to_x[index] ^ arrays.to_y[index];
  }
}
