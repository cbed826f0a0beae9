#include <malloc.h>

#include <cstddef>

/// What every board, solver and field holds now, by which the package decides how many to keep.
extern "C" std::size_t js_bytes_in_use() { return static_cast<std::size_t>(mallinfo().uordblks); }
