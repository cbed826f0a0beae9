find_package(benchmark REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)

set(KNIGHTPATH_IS_PEER ON)  # Peers keep the compiler's usual optimisations.
add_executable(contest_solution peers/contest.cpp)
add_executable(knight_bench peers/native.cpp peers/scalar.cpp)
knightpath_add_unit(knight_bench .)
knightpath_configure(contest_solution)
knightpath_configure(knight_bench)
target_link_libraries(knight_bench PRIVATE
  knightpath knightpath_c benchmark::benchmark fmt::fmt hwy::hwy)
target_compile_definitions(knight_bench PRIVATE
  KNIGHT_PROGRAM="$<TARGET_FILE:knight>" CONTEST_PROGRAM="$<TARGET_FILE:contest_solution>")
add_dependencies(knight_bench knight contest_solution)

# Only the peers are tuned to this machine.
set_source_files_properties(peers/contest.cpp peers/native.cpp PROPERTIES COMPILE_OPTIONS -march=native)
set_source_files_properties(peers/scalar.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)
