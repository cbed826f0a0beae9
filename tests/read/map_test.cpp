#include "read/map.hpp"

#include "board/terrain.hpp"
#include "support/testing.hpp"

namespace knightpath {
namespace {

/// The map as rows of . and #, each ended by a slash.
std::string read(std::string text, const MapFormat& format = {}) {
  const Board board = text::read_map(text::TextSource::of(std::move(text)), format).board;
  const Box box = terrain_of(board).box();
  std::string picture;
  for_each_square(box, [&](Square square) {
    picture.append(board.is_blocked(square) ? "#" : ".").append(square.x == box.max_x ? "/" : "");
  });
  return picture;
}

TEST(Map, ReadsAGridHoweverItWasSaved) {
  using namespace std::string_literals;
  for (const std::string& text :
       {"..#\n#.."s, "\xEF\xBB\xBF..#\r\n#..\r\n\r\n"s, "..#\r#..\r"s, "\n..*  \n@..\t\n \n"s,
        "2 3\n..X\n#..\n"s, "3x2\n..#\n#.."s, "2\n..#\n#.."s, ". . #\n# . ."s,
        ".,.,#,\n#,.,.,\n,,,\n"s, "\".\";\".\";\"#\"\n\"#\";\".\";\".\""s, "  K.#\n  #.H"s,
        "\"..#\"\n\"#..\"\n"s, "\xFF\xFE.\0.\0#\0\n\0#\0.\0.\0"s,
        "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\nGST\r\nW..\r\n"s}) {
    EXPECT_EQ(read(text), "..#/#../") << text;
  }
}

TEST(Map, TakesItsOwnWalls) {
  for (const char* text :
       {"001\n100", "0 0 1\n1 0 0", "2 3\n0 0 1\n1 0 0", "[[0, 0, 1],\n [1, 0, 0]]", "#a1\n1a*"}) {
    EXPECT_EQ(read(text, {.walls = "1"}), "..#/#../") << text;
  }
  EXPECT_EQ(read("1 1\n0 1\n", {.walls = "1"}), "##/.#/");
  EXPECT_EQ(read("K  #\n    \n#  H\n", {.walls = "#"}), "...#/..../#.../");
  EXPECT_EQ(read("101\n010\n", {.walls = "1"}), "#.#/.#./");
  EXPECT_EQ(read("####\n#  #\n  ##\n", {.walls = "#"}), "####/#..#/..##/");
  EXPECT_EQ(read("\u2588\u00B7\n\u00B7\u2588", {.walls = "\u2588"}), "#./.#/");
}

TEST(Map, CountsFromTheOriginOfItsKindAndNamesSquaresByLetter) {
  const auto map = [](const char* text, const MapFormat& format = {}) {
    return text::read_map(text::TextSource::of(text), format);
  };
  EXPECT_EQ(map("type octile\nheight 1\nwidth 2\nmap\n..").board.bounds(), Bounds::sized(2, 1, 0));
  EXPECT_EQ(map("..\nK.").letters.at('K'), Square(1, 2));
  EXPECT_EQ(map("..\nK.", {.origin = 0}).letters.at('K'), Square(0, 1));
  EXPECT_FALSE(map("K.\nK.", {.walls = "#"}).letters.contains('K'));
}

TEST(Map, NamesTheLineAtFault) {
  EXPECT_REFUSED(read("....\n...\n...."), InvalidInput, "line 2");
  EXPECT_REFUSED(read("3 4\n....\n...."), InvalidInput, "cut off");
  EXPECT_REFUSED(read("2 5\n....\n...."), InvalidInput, "width of 5");
  EXPECT_REFUSED(read("type octile\nheight 3\nwidth 2\nmap\n..\n..\n"), InvalidInput, "line 6");
  EXPECT_REFUSED(read("type octile\nheight 2000000000\nwidth 2000000000\nmap\n..\n"), InvalidInput,
                 "line 5");
  EXPECT_REFUSED(read("..\n.1"), InvalidInput, "line 2: '1'");
  EXPECT_REFUSED(read("oo\n.."), InvalidInput, "twice");
  EXPECT_REFUSED(read("0,-1\n-1,0", {.walls = "1"}), InvalidInput, "'-1' is not a cell");
  EXPECT_REFUSED(read("K,,#\n#,,H"), InvalidInput, "empty");
  EXPECT_REFUSED(read("####\n#K #"), InvalidInput, "walls option");
  EXPECT_REFUSED(read(""), InvalidInput, "no rows");
  EXPECT_REFUSED(read(std::string("..\0\0", 4)), InvalidInput, "not a text file");
  EXPECT_REFUSED(read_map("no/such.map"), InvalidInput, "no/such.map");
}

}  // namespace
}  // namespace knightpath
