# An outside project, built by scripts/check-installs.
cmake_minimum_required(VERSION 3.21)
project(consumer C CXX)

if(KNIGHTPATH_URL)
  include(FetchContent)
  FetchContent_Declare(knightpath GIT_REPOSITORY "${KNIGHTPATH_URL}" GIT_TAG "${KNIGHTPATH_TAG}")
  FetchContent_MakeAvailable(knightpath)
else()
  find_package(knightpath 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE knightpath::knightpath)

add_executable(consumer_c c/main.c)
target_link_libraries(consumer_c PRIVATE knightpath::knightpath_c)

if(RELEASED_PROGRAM)
  add_executable(released "${RELEASED_PROGRAM}")
  target_link_libraries(released PRIVATE knightpath::knightpath)
endif()
