# The programs of a problem package are never linked: the command writes out their sources.
foreach(program checker solution validator)
  file(READ "kattis/${program}.cpp" ${program})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "kattis/${program}.cpp")
endforeach()
configure_file(kattis_programs.hpp.in generated/grading/kattis_programs.hpp @ONLY)

# The cases, mistakes and packages behind `knight tests` and `knight grade`. It is not installed.
add_library(knightpath_grading STATIC)
knightpath_add_unit(knightpath_grading COLD . mistakes)
knightpath_configure(knightpath_grading)
target_include_directories(knightpath_grading PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
target_link_libraries(knightpath_grading PUBLIC knightpath_text)
