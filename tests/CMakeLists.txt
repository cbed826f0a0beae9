find_package(GTest REQUIRED)
find_package(hwy REQUIRED)
find_package(PNG REQUIRED)
find_package(rapidcheck REQUIRED)
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
find_package(KnightpathGMP REQUIRED)
find_library(GMPXX_LIBRARY gmpxx REQUIRED)

add_executable(knightpath_tests)
file(GLOB test_sources CONFIGURE_DEPENDS */*_test.cpp)
list(TRANSFORM test_sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE test_folders)
list(APPEND test_folders "${CMAKE_CURRENT_SOURCE_DIR}/support")
list(REMOVE_DUPLICATES test_folders)
foreach(folder IN LISTS test_folders)
  knightpath_add_unit(knightpath_tests "${folder}")
endforeach()
knightpath_configure(knightpath_tests)
target_include_directories(knightpath_tests PRIVATE .)
# The tests' own code need not be fast, and this halves the time to compile it.
target_compile_options(knightpath_tests PRIVATE -O1)
target_link_libraries(knightpath_tests PRIVATE
  knightpath_text GTest::gmock_main hwy::hwy PNG::PNG rapidcheck "${GMPXX_LIBRARY}" knightpath::gmp)

include(GoogleTest)
gtest_discover_tests(knightpath_tests DISCOVERY_MODE PRE_TEST
  PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=3000" TIMEOUT 300)
