#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

#ifdef KNIGHTPATH_BOOST_INTEGERS
#include <boost/multiprecision/cpp_int.hpp>
#else
#include <gmpxx.h>
#endif

// Whole numbers of any size, none negative: GMP's, or Boost's where GMP does not run. Both have
// +, *, /, gcd and comparisons. Other operations go through here, since `long` may be narrower than
// 64 bits.
namespace knightpath {

class Budget;

__extension__ using UInt128 = unsigned __int128;

#ifdef KNIGHTPATH_BOOST_INTEGERS
using BigInteger = boost::multiprecision::cpp_int;
#else
using BigInteger = mpz_class;
#endif

BigInteger big_integer(std::uint64_t value);

/// The number must fit.
std::uint64_t to_uint64(const BigInteger& number);

/// 0 for zero.
std::size_t bit_length(const BigInteger& number);

std::uint64_t remainder_of(const BigInteger& number, std::uint64_t modulus);

/// The remainder; or with a modulus of 0, which is none, the number itself.
BigInteger reduced(const BigInteger& number, std::uint64_t modulus);

/// The same of a power, which with a modulus is never built whole.
BigInteger power_of(std::uint64_t base, std::int64_t exponent, std::uint64_t modulus,
                    Budget& budget);

/// The base is from 2 to 36.
std::string digits_of(const BigInteger& number, int base, Budget& budget);

/// GMP ends the process when an allocation fails. So before it takes about this many bytes, this
/// tries whether the system has them, and throws `std::bad_alloc` if not.
void probe_system_memory(double bytes);

}  // namespace knightpath
