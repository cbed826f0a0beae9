# Only the units marked FUZZED report coverage: it would make the searches several times slower.
add_library(fuzz_entry OBJECT driver/entry.cpp)
knightpath_configure(fuzz_entry)
target_link_libraries(fuzz_entry PUBLIC knight_commands)

file(GLOB fuzzers CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS fuzzers)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(fuzz_${name} ${name}.cpp)
  knightpath_configure(fuzz_${name})
  target_link_libraries(fuzz_${name} PRIVATE fuzz_entry -fsanitize=fuzzer)
endforeach()
