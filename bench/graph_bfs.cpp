#include "graph_bfs.hpp"

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <exception>
#include <utility>
#include <vector>

#include "board/box.hpp"
#include "board/leaper_jumps.hpp"

namespace bench {
namespace {

namespace kp = knightpath;
using Vertex = std::uint32_t;
using Graph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                       boost::no_property, Vertex, Vertex>;

/// A visitor can end Boost's search only by throwing.
struct Arrived : std::exception {};

struct Visitor : boost::default_bfs_visitor {
  int* moves;
  Vertex target;

  void tree_edge(Graph::edge_descriptor edge, const Graph& graph) const {
    moves[boost::target(edge, graph)] = moves[boost::source(edge, graph)] + 1;
    if (boost::target(edge, graph) == target) throw Arrived();
  }
};

}  // namespace

GraphBfs build_graph_bfs(const kp::Board& board) {
  const kp::Box box = kp::detail::checked_box(board.bounds());
  const auto vertex = [box](kp::Square square) {
    return static_cast<Vertex>(kp::index_in(box, square));
  };
  const auto size = static_cast<Vertex>(kp::area(box));
  std::vector<std::pair<Vertex, Vertex>> edges;
  kp::for_each_square(box, [&](kp::Square square) {
    for (const kp::Offset jump : kp::LeaperJumps(kp::knight)) {
      if (board.is_blocked(square) || !box.contains(square + jump) ||
          board.is_blocked(square + jump)) {
        continue;
      }
      edges.emplace_back(vertex(square), vertex(square + jump));
    }
  });
  return [=, graph = Graph(boost::edges_are_sorted, edges.begin(), edges.end(), size),
          moves = std::vector<int>()](kp::Square from, std::optional<kp::Square> to) mutable {
    moves.assign(size, -1);
    moves[vertex(from)] = 0;
    const Vertex target = to ? vertex(*to) : size;
    try {
      boost::breadth_first_search(graph, vertex(from),
                                  boost::visitor(Visitor{{}, moves.data(), target}));
    } catch (const Arrived&) {
      return moves[target];
    }
    return to ? moves[target] : -1;
  };
}

}  // namespace bench
