// The peer of `knight batch`: block reads, a digit loop, the formula, and no checks.
#include <array>
#include <cstdio>

#include "plain_formula.hpp"

namespace {

std::array<char, 1U << 16U> input;
std::size_t input_size = 0;
std::size_t input_place = 0;

inline int next_character() {
  if (input_place == input_size) {
    input_size = std::fread(input.data(), 1, input.size(), stdin);
    input_place = 0;
    if (input_size == 0) return EOF;
  }
  return input[input_place++];
}

inline bool read_number(int& number) {
  int c = next_character();
  while (c != EOF && c < '-') c = next_character();
  if (c == EOF) return false;
  const bool negative = c == '-';
  if (negative) c = next_character();
  int value = 0;
  for (; c >= '0'; c = next_character()) value = value * 10 + (c - '0');
  number = negative ? -value : value;
  return true;
}

}  // namespace

int main() {
  std::array<char, 1U << 16U> output{};
  std::size_t size = 0;
  for (int x1 = 0, y1 = 0, x2 = 0, y2 = 0;
       read_number(x1) && read_number(y1) && read_number(x2) && read_number(y2);) {
    std::array<char, 12> digits{};
    std::size_t count = 0;
    for (int moves = bench::plain_formula(x2 - x1, y2 - y1); moves != 0 || count == 0;
         moves /= 10) {
      digits[count++] = static_cast<char>('0' + moves % 10);
    }
    while (count != 0) output[size++] = digits[--count];
    output[size++] = '\n';
    if (size + digits.size() > output.size()) {
      std::fwrite(output.data(), 1, size, stdout);
      size = 0;
    }
  }
  std::fwrite(output.data(), 1, size, stdout);
}
