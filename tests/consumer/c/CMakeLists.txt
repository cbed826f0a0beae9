# An outside project with no C++, built by scripts/check-installs.
cmake_minimum_required(VERSION 3.21)
project(consumer_c C)

find_package(knightpath_c 1.0 REQUIRED)
add_executable(consumer_c main.c)
target_link_libraries(consumer_c PRIVATE knightpath::knightpath_c)
