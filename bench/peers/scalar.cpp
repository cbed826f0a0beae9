#include "plain_formula.hpp"

void bench::formula_scalar(Arrays arrays) { formula_loop(arrays); }
