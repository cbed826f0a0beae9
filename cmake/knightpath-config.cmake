include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(fmt)
find_dependency(hwy)
list(PREPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
find_dependency(KnightpathGMP)
list(POP_FRONT CMAKE_MODULE_PATH)

include("${CMAKE_CURRENT_LIST_DIR}/knightpath-targets.cmake")
# A project that includes this one does not install the C library.
include("${CMAKE_CURRENT_LIST_DIR}/../knightpath_c/knightpath_c-config.cmake" OPTIONAL)
