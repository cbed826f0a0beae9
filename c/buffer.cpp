#include "buffer.hpp"

#include <knightpath/error.hpp>
#include <string>

namespace knightpath::c {

void refuse_room(const char* name, std::size_t room, std::size_t size) {
  throw InvalidInput(std::string(name) + " has room for " + std::to_string(room) +
                     ", but the answer needs " + std::to_string(size));
}

void write_routes(std::span<const Route> routes, const Buffer<kp_square>& buffer) {
  auto next = buffer.items().begin();
  std::uint64_t size = 0;
  for (const Route& route : routes) {
    for (const Square square : route) {
      if (next == buffer.items().end()) break;
      *next++ = to_c(square);
    }
    size += route.size();
  }
  buffer.finish(size);
}

void write_count(const Count& count, const Options& options, const Buffer<char>& buffer) {
  const std::string digits = count.to_string(10, options);
  const std::span<char> text = buffer.items();
  if (digits.size() < text.size()) {
    text[digits.copy(text.data(), digits.size())] = '\0';
  } else if (!text.empty()) {
    text.front() = '\0';
  }
  buffer.finish(digits.size() + 1);
}

}  // namespace knightpath::c
