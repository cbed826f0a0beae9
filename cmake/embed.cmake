# cmake -DFILES=a;b -DOUTPUT=assets.cpp -P embed.cmake: compiles text files in as string literals.
set(entries "")
foreach(path IN LISTS FILES)
  get_filename_component(name "${path}" NAME)
  file(READ "${path}" text)
  string(APPEND entries "      Asset{\"${name}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"explorer/assets.hpp\"

#include <array>

std::span<const knightpath::explorer::Asset> knightpath::explorer::assets() {
  static constexpr std::array all{
${entries}  };
  return all;
}
")
