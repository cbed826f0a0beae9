find_package(GTest REQUIRED)
find_package(hwy REQUIRED)
find_package(PNG REQUIRED)
find_package(rapidcheck REQUIRED)
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
find_package(KnightpathGMP REQUIRED)
find_library(GMPXX_LIBRARY gmpxx REQUIRED)

add_executable(knightpath_tests
  draw/picture_test.cpp
  formula/bulk_test.cpp
  formula/knight_test.cpp
  formula/leaper_test.cpp
  model/board_test.cpp
  model/position_test.cpp
  query/count_test.cpp
  query/field_test.cpp
  query/meet_test.cpp
  query/route_test.cpp
  query/teaching_test.cpp
  search/flood_test.cpp
  search/guided_test.cpp
  search/strip_test.cpp
  support/naive.cpp
  text/map_test.cpp
  text/rows_test.cpp
  text/values_test.cpp)
knightpath_configure(knightpath_tests)
target_include_directories(knightpath_tests PRIVATE .)
# The tests' own code need not be fast, and this halves the time to compile it.
target_compile_options(knightpath_tests PRIVATE -O1)
target_link_libraries(knightpath_tests PRIVATE
  knightpath_text GTest::gmock_main hwy::hwy PNG::PNG rapidcheck "${GMPXX_LIBRARY}" knightpath::gmp)

include(GoogleTest)
gtest_discover_tests(knightpath_tests DISCOVERY_MODE PRE_TEST
  PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=3000" TIMEOUT 300)
