list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
find_package(Threads REQUIRED)
find_package(fmt 9 QUIET)
knightpath_require(fmt_FOUND "fmt 9 or later" libfmt-dev fmt-devel)
find_package(hwy QUIET)
knightpath_require(hwy_FOUND Highway libhwy-dev highway-devel)
find_package(KnightpathGMP QUIET)
knightpath_require(KnightpathGMP_FOUND GMP libgmp-dev gmp-devel)

configure_file(../cmake/version.hpp.in "${PROJECT_BINARY_DIR}/include/knightpath/version.hpp")

# Static, since the ABI is not promised.
add_library(knightpath STATIC
  formula/knight_bulk.cpp
  formula/knights_centre.cpp
  formula/knights_median.cpp
  formula/leaper_plane.cpp
  formula/leg.cpp
  formula/multinomial.cpp
  formula/open_metric.cpp
  model/board.cpp
  model/box.cpp
  model/limits.cpp
  model/open_grid.cpp
  model/parallel.cpp
  model/position.cpp
  model/terrain.cpp
  query/check.cpp
  query/corridor.cpp
  query/count.cpp
  query/crowd_median.cpp
  query/distance.cpp
  query/distance_map.cpp
  query/distances.cpp
  query/field.cpp
  query/guided.cpp
  query/meet.cpp
  query/meeting_fields.cpp
  query/route.cpp
  query/route_plan.cpp
  query/routes.cpp
  query/strategy.cpp
  query/trace.cpp
  query/windows.cpp
  search/best_first.cpp
  search/cage.cpp
  search/flood.cpp
  search/flood_kernels.cpp
  search/steering.cpp
  search/strip.cpp
  search/sweep.cpp
  search/textbook.cpp
  search/threading.cpp
  search/wave.cpp
  text/fen.cpp
  text/fields.cpp
  text/map.cpp
  text/map_layout.cpp
  text/numbers.cpp
  text/settings.cpp
  text/source.cpp
  text/strings.cpp)
add_library(knightpath::knightpath ALIAS knightpath)
knightpath_configure(knightpath)
target_include_directories(knightpath PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
  "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>")
target_link_libraries(knightpath PRIVATE fmt::fmt hwy::hwy knightpath::gmp Threads::Threads)

if(NOT KNIGHTPATH_BUILD_CLI AND NOT SKBUILD)
  return()
endif()

# What every front end needs to read squares and draw boards. It is not installed.
find_package(PNG QUIET)
knightpath_require(PNG_FOUND libpng libpng-dev libpng-devel)
add_library(knightpath_draw STATIC
  draw/diagram.cpp
  draw/page.cpp
  draw/picture.cpp
  draw/png_canvas.cpp
  draw/shapes.cpp
  draw/svg_canvas.cpp
  draw/terminal.cpp
  text/squares.cpp
  text/stage.cpp)
knightpath_configure(knightpath_draw)
target_link_libraries(knightpath_draw PUBLIC knightpath fmt::fmt PRIVATE PNG::PNG)

if(NOT KNIGHTPATH_BUILD_CLI)
  return()
endif()

# The files and reports of the command. It is not installed.
find_package(nlohmann_json QUIET)
knightpath_require(nlohmann_json_FOUND nlohmann-json nlohmann-json3-dev json-devel)
add_library(knightpath_text STATIC
  text/json.cpp
  text/plain_rows.cpp
  text/preamble.cpp
  text/row_layout.cpp
  text/row_reader.cpp
  text/square_list.cpp
  text/trace_report.cpp)
knightpath_configure(knightpath_text)
target_link_libraries(knightpath_text PUBLIC knightpath_draw nlohmann_json::nlohmann_json PRIVATE hwy::hwy)
