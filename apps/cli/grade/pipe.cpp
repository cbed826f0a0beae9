#include "cli/grade/pipe.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <knightpath/error.hpp>
#include <system_error>

namespace knightpath::cli {

void Descriptor::close() {
  if (number_ >= 0) ::close(std::exchange(number_, -1));
}

Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) fail_for_want_of("a pipe");
  const Descriptor first(ends[0]);
  const Descriptor second(ends[1]);
  reader = Descriptor(fcntl(ends[0], F_DUPFD_CLOEXEC, replies_descriptor + 1));
  writer = Descriptor(fcntl(ends[1], F_DUPFD_CLOEXEC, replies_descriptor + 1));
  if (reader.number() < 0 || writer.number() < 0) fail_for_want_of("a pipe");
}

void fail_for_want_of(std::string_view resource) {
  const std::string cause = std::generic_category().message(errno);
  throw LimitExceeded(
      fmt::format("the system refused {}: {}; try fewer --threads", resource, cause));
}

}  // namespace knightpath::cli
