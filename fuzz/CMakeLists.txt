# Only the readers report coverage: it would make the searches' tests several times slower.
file(GLOB_RECURSE readers "${PROJECT_SOURCE_DIR}/src/text/*.cpp" "${PROJECT_SOURCE_DIR}/src/read/*.cpp"
     "${PROJECT_SOURCE_DIR}/apps/explorer/request.cpp")
set_source_files_properties(${readers} DIRECTORY ../src ../apps PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link)

add_library(fuzz_entry OBJECT driver/entry.cpp)
knightpath_configure(fuzz_entry)
target_link_libraries(fuzz_entry PUBLIC knight_commands)

foreach(name fen map request rows squares values)
  add_executable(fuzz_${name} ${name}.cpp)
  knightpath_configure(fuzz_${name})
  target_link_libraries(fuzz_${name} PRIVATE fuzz_entry -fsanitize=fuzzer)
endforeach()
