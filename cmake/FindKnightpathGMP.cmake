# GMP ships no CMake package. The name keeps clear of a consumer's own FindGMP.
find_path(KnightpathGMP_INCLUDE_DIR gmp.h)
find_library(KnightpathGMP_LIBRARY gmp)
mark_as_advanced(KnightpathGMP_INCLUDE_DIR KnightpathGMP_LIBRARY)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(KnightpathGMP REQUIRED_VARS KnightpathGMP_LIBRARY KnightpathGMP_INCLUDE_DIR)

if(KnightpathGMP_FOUND AND NOT TARGET knightpath::gmp)
  add_library(knightpath::gmp UNKNOWN IMPORTED)
  set_target_properties(knightpath::gmp PROPERTIES
    IMPORTED_LOCATION "${KnightpathGMP_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${KnightpathGMP_INCLUDE_DIR}")
endif()
