# The library as WebAssembly, for scripts/page to put into the one-file explorer.
cmake_minimum_required(VERSION 3.21)

get_filename_component(root "${CMAKE_CURRENT_SOURCE_DIR}/../../.." ABSOLUTE)
file(STRINGS "${root}/CMakeLists.txt" declaration REGEX "^project\\(")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${declaration}")
project(knightpath_page VERSION "${version}" LANGUAGES CXX)
if(NOT EMSCRIPTEN OR EMSCRIPTEN_VERSION VERSION_LESS 4)
  message(FATAL_ERROR "The page needs Emscripten 4 or later, through emcmake.")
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

# The linker drops whatever `answer_request` does not reach.
add_executable(library entry.cpp)
set(src "${root}/src")
set(folders board support formula search search/* plan questions questions/* text read read/rows write)
list(TRANSFORM folders PREPEND "${src}/")
knightpath_add_unit(library ${folders})
# All of grading but the writing of problem packages, which needs a file system.
file(GLOB grading CONFIGURE_DEPENDS "${src}/grading/*.cpp")
list(FILTER grading EXCLUDE REGEX "/(package|folder)\\.cpp$")
knightpath_add_unit(library ${grading} "${src}/grading/mistakes" "${root}/apps/explorer")

target_compile_features(library PRIVATE cxx_std_20)
target_include_directories(library PRIVATE
  "${root}/include" "${src}" "${root}/apps" "${PROJECT_BINARY_DIR}/include")
target_include_directories(library SYSTEM PRIVATE "${PROJECT_BINARY_DIR}/borrowed")
# Highway's portable code is quick enough for a board that can be drawn, and runs in every browser.
target_compile_definitions(library PRIVATE
  NDEBUG KNIGHTPATH_BOOST_INTEGERS FMT_HEADER_ONLY HWY_COMPILE_ONLY_STATIC
  # Boost 1.74 does not know that libc++ has dropped std::unary_function.
  _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION)
# libc++ 19 counts std::stop_token as experimental.
target_compile_options(library PRIVATE -Os -fwasm-exceptions -fexperimental-library)
target_link_options(library PRIVATE
  -fwasm-exceptions -fexperimental-library
  # From -O2 up the linker runs Binaryen, which conda-forge has only in too old a version.
  -O1 -Wno-version-check
  # conda-forge ships the C library built only for this setting; another takes a minute to build.
  -sASSERTIONS
  --no-entry -sMODULARIZE -sEXPORT_NAME=loadLibrary -sENVIRONMENT=worker -sFILESYSTEM=0
  # From Emscripten 6.0.2 these two are taken only if they are named.
  -sINCOMING_MODULE_JS_API=wasmBinary,locateFile
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
  -sEXPORTED_FUNCTIONS=_ask,_reply,_free -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString)

set(system "${EMSCRIPTEN_ROOT_PATH}/system/lib")
set(licences
  "knightpath=${root}/LICENSE"
  "Boost.Multiprecision=${root}/licences/boost.txt"
  "CodeMirror=${root}/licences/codemirror.txt"
  "fast_float=${root}/licences/fast_float.txt"
  "fmt=${root}/licences/fmt.txt"
  "Highway=${root}/licences/highway.txt"
  "JSON for Modern C++=${root}/licences/nlohmann-json.txt"
  "UTF8-CPP=${root}/licences/utfcpp.txt"
  "Emscripten=${EMSCRIPTEN_ROOT_PATH}/LICENSE"
  "musl=${system}/libc/musl/COPYRIGHT"
  "libc++=${system}/libcxx/LICENSE.TXT"
  "libc++abi=${system}/libcxxabi/LICENSE.TXT"
  "libunwind=${system}/libunwind/LICENSE.TXT"
  "compiler-rt=${system}/compiler-rt/LICENSE.TXT")
list(JOIN licences "\n" licences)
file(WRITE "${PROJECT_BINARY_DIR}/licences.txt" "${licences}")
