#pragma once

#include <cstdint>
#include <knightpath/error.hpp>
#include <string>
#include <string_view>

// What an error says, apart from how a front end would advise on it.
namespace knightpath {

/// What would mend a fault. Each front end words it, since each spells its settings differently.
enum class Remedy : std::uint8_t {
  none,
  raise_max_memory,
  raise_max_moves,
  raise_max_time,
  lower_max_memory,
  bound_the_view,
  allow_waiting,
  name_the_walls,
  take_spaces_as_cells,
  choose_a_board,
  choose_a_larger_board,
  drop_the_chosen_board,
  count_from_zero,
  count_from_one,
  /// The value, if there is one, is the board's size with its sides swapped.
  put_the_row_first,
  name_the_fields,
  drop_the_fields,
  read_the_count_as_a_field,
};

struct Fault {
  /// What is wrong, naming no setting.
  std::string fact;
  Remedy remedy = Remedy::none;
  /// The value to give the setting, if the remedy has one.
  std::string value = {};
};

/// Throw `InvalidInput` and `LimitExceeded`. Their `what()` words the remedy in C++'s terms.
[[noreturn]] void throw_invalid(Fault fault);
[[noreturn]] void throw_past_limit(Fault fault);

/// Of any error; one that was not thrown by the two above has no remedy.
Fault fault_of(const Error& error);

/// Throws an error of the same class and remedy, whose fact begins with `prefix`.
[[noreturn]] void rethrow_with_prefix(const Error& error, std::string_view prefix);

}  // namespace knightpath
