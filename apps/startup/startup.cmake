# Loading libraries is most of the time that `knight distance a1 h8` takes. This loads fewer.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()
target_link_options(knight PRIVATE LINKER:--as-needed)

find_package(hwy REQUIRED)
get_target_property(highway_type hwy::hwy TYPE)
if(highway_type STREQUAL "SHARED_LIBRARY" AND hwy_VERSION VERSION_LESS 1.1
   AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  target_sources(knight PRIVATE startup/highway_runtime.cpp)
  target_link_libraries(knight PRIVATE hwy::hwy)
endif()

# Debian's archives of libpng and zlib suit any program. They stand before the shared libraries,
# which are then not needed.
find_package(PNG REQUIRED)
foreach(library "${PNG_LIBRARY_RELEASE}" "${ZLIB_LIBRARY_RELEASE}")
  string(REGEX REPLACE "\\.so$" ".a" archive "${library}")
  if(EXISTS "${archive}" AND EXISTS /etc/debian_version)
    target_link_libraries(knight PRIVATE knightpath_draw "${archive}")
  endif()
endforeach()
