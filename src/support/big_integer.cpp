#include "support/big_integer.hpp"

#include <cstdlib>
#include <new>
#include <vector>

#include "support/budget.hpp"

namespace knightpath {
namespace {

#ifdef KNIGHTPATH_BOOST_INTEGERS

std::string short_digits(BigInteger number, int base) {
  std::string digits;
  do {
    digits.insert(0, 1, "0123456789abcdefghijklmnopqrstuvwxyz"[static_cast<int>(number % base)]);
  } while ((number /= base) != 0);
  return digits;
}

void divide(const BigInteger& number, const BigInteger& by, BigInteger& high, BigInteger& low) {
  divide_qr(number, by, high, low);
}

#else

std::string short_digits(const BigInteger& number, int base) { return number.get_str(base); }

void divide(const BigInteger& number, const BigInteger& by, BigInteger& high, BigInteger& low) {
  mpz_tdiv_qr(high.get_mpz_t(), low.get_mpz_t(), number.get_mpz_t(), by.get_mpz_t());
}

#endif

/// Converts by halves, as GMP does, but with a chance to stop after each division.
class DigitWriter {
 public:
  DigitWriter(const BigInteger& number, int base, Budget& budget)
      : base_(base), meter_(budget, 8.0 * static_cast<double>(bit_length(number))) {
    BigInteger power = base;
    for (std::size_t digits = 1; digits < short_length; digits *= 2) power *= power;
    powers_.push_back(std::move(power));
    while (2 * bit_length(powers_.back()) <= bit_length(number)) {
      meter_.advance(bit_length(powers_.back()));
      powers_.emplace_back(powers_.back() * powers_.back());
    }
    write(number, powers_.size());
  }

  static constexpr std::size_t short_length = 1U << 14U;

  std::string text;

 private:
  /// Appends the digits, with zeros in front up to `short_length << level` unless they come first.
  void write(const BigInteger& number, std::size_t level) {
    meter_.advance(bit_length(number));
    if (level == 0) {
      const std::string digits = short_digits(number, base_);
      if (!text.empty()) text.append(short_length - digits.size(), '0');
      if (!text.empty() || number != 0) text += digits;
      return;
    }
    BigInteger high;
    BigInteger low;
    divide(number, powers_[level - 1], high, low);
    write(high, level - 1);
    write(low, level - 1);
  }

  int base_;
  ProgressMeter meter_;
  /// The base to the power of `short_length`, squared again and again.
  std::vector<BigInteger> powers_;
};

}  // namespace

#ifdef KNIGHTPATH_BOOST_INTEGERS

BigInteger big_integer(std::uint64_t value) { return value; }

std::uint64_t to_uint64(const BigInteger& number) { return static_cast<std::uint64_t>(number); }

std::size_t bit_length(const BigInteger& number) { return number == 0 ? 0 : msb(number) + 1; }

#else

BigInteger big_integer(std::uint64_t value) {
  BigInteger number;
  mpz_import(number.get_mpz_t(), 1, 1, sizeof value, 0, 0, &value);
  return number;
}

std::uint64_t to_uint64(const BigInteger& number) {
  std::uint64_t value = 0;
  mpz_export(&value, nullptr, 1, sizeof value, 0, 0, number.get_mpz_t());
  return value;
}

std::size_t bit_length(const BigInteger& number) {
  return number == 0 ? 0 : mpz_sizeinbase(number.get_mpz_t(), 2);
}

#endif

std::uint64_t remainder_of(const BigInteger& number, std::uint64_t modulus) {
  return to_uint64(number % big_integer(modulus));
}

BigInteger reduced(const BigInteger& number, std::uint64_t modulus) {
  return modulus == 0 ? number : big_integer(remainder_of(number, modulus));
}

BigInteger power_of(std::uint64_t base, std::int64_t exponent, std::uint64_t modulus,
                    Budget& budget) {
  BigInteger power = 1;
  for (int bit = 62; bit >= 0; --bit) {
    budget.spend(bit_length(power) / 64);
    power = reduced(power * power * big_integer((exponent >> bit & 1) != 0 ? base : 1), modulus);
  }
  return power;
}

std::string digits_of(const BigInteger& number, int base, Budget& budget) {
  // The digits take up to a byte for each bit, and the division's scratch space as much.
  probe_system_memory(2.0 * static_cast<double>(bit_length(number)));
  const bool is_power_of_two = (base & (base - 1)) == 0;
  if (is_power_of_two || bit_length(number) < 16 * DigitWriter::short_length) {
    return short_digits(number, base);
  }
  return DigitWriter(number, base, budget).text;
}

void probe_system_memory(double bytes) {
  constexpr double negligible = 1 << 16;
  if (bytes < negligible) return;
  // Volatile, or the compiler would drop the pair of calls.
  void* volatile block = std::malloc(static_cast<std::size_t>(bytes));
  if (block == nullptr) throw std::bad_alloc();
  std::free(block);
}

}  // namespace knightpath
