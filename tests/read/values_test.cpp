#include "read/option_values.hpp"
#include "read/rows/square_list.hpp"
#include "support/testing.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace knightpath {
namespace {

using namespace text;

TEST(Numbers, AreReadAsPeopleAndProgramsWriteThem) {
  for (const char* eight : {"8", "+8", "008", "8.0", "8.", "8.000000000000000000e+00", "0.8E1"}) {
    EXPECT_EQ(parse_integer(eight), 8) << eight;
  }
  EXPECT_EQ(parse_integer("\u22121000000000000000000"), -far);
}

TEST(Numbers, AreNeverRoundedOrWrapped) {
  for (const char* text : {"8.5", "", "-", "0x10", "8l", "--8", "1.25e1"}) {
    EXPECT_REFUSED(parse_integer(text), InvalidInput, "not a whole number");
  }
  for (const char* text : {"1000000000000000001", "18446744073709551617"}) {
    EXPECT_REFUSED(parse_integer(text), InvalidInput, "10^18");
  }
  EXPECT_REFUSED(parse_integer("1.23457E+11"), InvalidInput, "rounded");
}

TEST(Numbers, AreWrittenAsTheStandardLibraryWritesThem) {
  std::vector<std::int64_t> values{INT64_MIN, INT64_MAX};
  for (std::int64_t value = 0; value < 10'000; ++value) {
    values.insert(values.end(), {value, value * 10'001});
  }
  for (std::int64_t power = far; power > 0; power /= 10) {
    values.insert(values.end(), {power, power - 1, -power});
  }
  for (const std::int64_t value : values) {
    std::string text;
    append_integer(text, value);
    ASSERT_EQ(text, std::to_string(value));
  }
}

TEST(Squares, HaveManySpellings) {
  for (const char* text : {"3,4", "(3, 4)", "[3,4]", "3 4", " 3;4 "}) {
    EXPECT_EQ(parse_square(text), (TypedSquare{Spelling::numbers, {3, 4}})) << text;
  }
  EXPECT_EQ(parse_square("C12"), (TypedSquare{Spelling::chess, {3, 12}}));
  for (const char* text : {"", "33", "1,2,3", "aa1", "a1 b2", "a,1"}) {
    EXPECT_REFUSED(parse_square(text), InvalidInput, "not a square");
  }
}

TEST(Squares, ComeInListsOfManyForms) {
  for (const char* text :
       {"0,0 2,1", "[[0,0],[2,1]]", "(0, 0) -> (2, 1)", "0 0\r\n2 1\r\n",
        "[\n [\n 0,\n 0\n ],\n [2, 1]\n]", R"({"from":[9,9],"route":[[0,0],[2,1]],"moves":1})"}) {
    EXPECT_EQ(parse_squares(text), (std::vector{parse_square("0,0"), parse_square("2,1")})) << text;
  }
  EXPECT_EQ(parse_squares("a1-b3"), parse_squares("a1 b3"));
  EXPECT_REFUSED(parse_squares("1 2 3\n4 5 6"), InvalidInput, "'3' is not a square");
}

TEST(Squares, AFileOfThemMayHaveATitleACountOrAHeader) {
  const auto read = [](const char* text) {
    return read_squares(TextSource::of(text), PerLine::one, false, {});
  };
  for (const char* text : {"1,2\n3,4", "My walls\n2\n1 2 # here\n\n3 4\n",
                           "name,Y,X\nnorth gate,2,1\n\"south,\ngate\",4,3\n"}) {
    EXPECT_EQ(read(text), parse_squares("1,2 3,4")) << text;
  }
  EXPECT_REFUSED(read("1,2\n1,2,3,4\n"), InvalidInput, "line 2");
  for (const char* text : {"1,l\n", "wall b3\nc2\n", "...\n.#.\n"}) {
    EXPECT_REFUSED(read(text), InvalidInput, "line 1");
  }
  EXPECT_TRUE(read("My walls\nx,y\n# none yet\n").empty());
}

TEST(Settings, ReadBoardsPiecesAndSizes) {
  EXPECT_EQ(parse_board("8X6", 0), Bounds::sized(8, 6, 0));
  EXPECT_EQ(parse_board("-2..4,0..", 1), (Bounds{{-2, 4}, {.min = 0}}));
  EXPECT_EQ(parse_piece("Zebra"), parse_piece("3,2"));
  EXPECT_EQ(parse_bytes("1.5GiB"), 3U << 29U);
  EXPECT_EQ(parse_bytes("4096"), 4096);
  EXPECT_REFUSED(parse_board("8x", 1), InvalidInput, "not a size");
  EXPECT_REFUSED(parse_board("4..2,..", 1), InvalidInput, "empty");
  EXPECT_REFUSED(parse_piece("4294967297,2"), InvalidInput, "1000");
  for (const char* text : {"", "-1G", "2X", "nan", "inf"}) {
    EXPECT_REFUSED(parse_bytes(text), InvalidInput, "memory");
  }
}

TEST(Messages, KeepUsersTextAsText) {
  EXPECT_EQ(in_quotes("\x1b[2J\xFF\u00E9"), "'\\x1B[2J\\xFF\u00E9'");
  EXPECT_LT(in_quotes(std::string(1000, 'x')).size(), 70);
}

}  // namespace
}  // namespace knightpath
