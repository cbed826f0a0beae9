# The library as WebAssembly. It is compiled once, for the one-file explorer and the npm package.
cmake_minimum_required(VERSION 3.21)

get_filename_component(root "${CMAKE_CURRENT_SOURCE_DIR}/../.." ABSOLUTE)
file(STRINGS "${root}/CMakeLists.txt" declaration REGEX "^project\\(")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${declaration}")
project(knightpath_wasm VERSION "${version}" LANGUAGES CXX)
if(NOT EMSCRIPTEN OR EMSCRIPTEN_VERSION VERSION_LESS 3.1.69)
  message(FATAL_ERROR "This needs Emscripten 3.1.69 or later, through emcmake.")
endif()
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
include("${root}/cmake/targets.cmake")
configure_file("${root}/cmake/version.hpp.in" include/knightpath/version.hpp)

# Borrows the headers of one of the system's libraries. Each gets a link of its own, because the
# folder that holds them also holds the system's C library, which would hide Emscripten's.
function(borrow_headers folder header debian others)
  find_path(${folder}_parent "${folder}/${header}" NO_CMAKE_FIND_ROOT_PATH
            PATHS /usr/local/include /usr/include /opt/homebrew/include)
  knightpath_require(${folder}_parent "${folder}/${header}" ${debian} ${others})
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/borrowed")
  file(CREATE_LINK "${${folder}_parent}/${folder}" "${PROJECT_BINARY_DIR}/borrowed/${folder}" SYMBOLIC)
endfunction()
borrow_headers(boost multiprecision/cpp_int.hpp libboost-dev boost-devel)
borrow_headers(fast_float fast_float.h libfast-float-dev fast_float-devel)
borrow_headers(fmt format.h libfmt-dev fmt-devel)
borrow_headers(hwy highway.h libhwy-dev highway-devel)
borrow_headers(nlohmann json.hpp nlohmann-json3-dev json-devel)
borrow_headers(utf8cpp utf8.h libutfcpp-dev utf8cpp-devel)

# Each user's linker drops whatever its exports do not reach.
add_library(knightpath_wasm OBJECT)
set(src "${root}/src")
set(folders board support formula search search/* plan questions questions/* text read)
list(TRANSFORM folders PREPEND "${src}/")
knightpath_add_unit(knightpath_wasm ${folders})

target_compile_features(knightpath_wasm PUBLIC cxx_std_20)
target_include_directories(knightpath_wasm PUBLIC "${root}/include" "${src}" "${PROJECT_BINARY_DIR}/include")
target_include_directories(knightpath_wasm SYSTEM PUBLIC
  "${PROJECT_BINARY_DIR}/borrowed" "${PROJECT_BINARY_DIR}/borrowed/utf8cpp")
target_compile_definitions(knightpath_wasm PUBLIC
  NDEBUG KNIGHTPATH_BOOST_INTEGERS FMT_HEADER_ONLY HWY_COMPILE_ONLY_STATIC
  # Nothing is formatted by locale, and locales are a tenth of the code. fmt 11 renamed the switch.
  "FMT_STATIC_THOUSANDS_SEPARATOR=','" FMT_USE_LOCALE=0
  # Boost 1.74 does not know that libc++ has dropped std::unary_function.
  _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION)
# libc++ 19 counts std::stop_token as experimental.
target_compile_options(knightpath_wasm PUBLIC -Os -msimd128 -fwasm-exceptions -fexperimental-library)
target_link_options(knightpath_wasm INTERFACE
  -fwasm-exceptions -fexperimental-library
  # From -O2 up the linker runs Binaryen, which conda-forge has only in too old a version.
  -O1 -Wno-version-check -Wl,--compress-relocations
  --no-entry -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)

# knightpath_list_licences(NAME=PATH...) writes licences.txt, with a line for each project whose
# code is in the module: the library's, and these.
function(knightpath_list_licences)
  set(libraries ${ARGN}
    "Boost.Multiprecision=${root}/licences/boost.txt"
    "fast_float=${root}/licences/fast_float.txt"
    "fmt=${root}/licences/fmt.txt"
    "Highway=${root}/licences/highway.txt"
    "UTF8-CPP=${root}/licences/utfcpp.txt")
  list(SORT libraries CASE INSENSITIVE)
  string(JOIN "\n" licences "knightpath=${root}/LICENSE" ${libraries}
    "Emscripten=${root}/licences/emscripten.txt"
    "musl=${root}/licences/musl.txt"
    "libc++, libc++abi, libunwind and compiler-rt=${root}/licences/llvm.txt")
  file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/licences.txt" "${licences}")
endfunction()

add_subdirectory("${root}/apps/explorer/page" page)
add_subdirectory("${root}/javascript/wasm" package)
