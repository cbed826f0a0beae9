# Stops with the names of the packages to install, unless the dependency was found.
function(knightpath_require found name debian others)
  if(NOT ${found})
    message(FATAL_ERROR "knightpath needs ${name}, which was not found. "
                        "Install ${debian} (Debian, Ubuntu) or ${others} (Fedora).")
  endif()
endfunction()

# The settings of every target of this project. None of them reaches a consumer.
function(knightpath_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src")
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON)
  target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT KNIGHTPATH_IS_PEER)
    # GCC stores a square's x and y and reloads them as one vector, which stalls the load.
    target_compile_options(${target} PRIVATE -fno-tree-slp-vectorize)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 sees overlaps in std::string that are not there.
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# Gives a target the sources of whole folders, since each folder belongs to one target.
function(knightpath_add_folders target)
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    target_sources(${target} PRIVATE ${sources})
  endforeach()
endfunction()
