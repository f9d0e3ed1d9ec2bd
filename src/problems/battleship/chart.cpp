#include "problems/battleship/chart.hpp"

#include <array>
#include <cstdint>
#include <cstdlib>

namespace gridprobe::battleship {
namespace {

/// Where the cells that can be linked to a cell lie from it, nearest first.
constexpr std::array<Cell, 12> link_offsets{{{-1, 0},
                                             {0, -1},
                                             {0, 1},
                                             {1, 0},
                                             {-1, -1},
                                             {-1, 1},
                                             {1, -1},
                                             {1, 1},
                                             {-2, 0},
                                             {0, -2},
                                             {0, 2},
                                             {2, 0}}};

int distance(Cell a, Cell b) { return std::abs(a.row - b.row) + std::abs(a.col - b.col); }
bool in_line(Cell a, Cell b) { return a.row == b.row || a.col == b.col; }

/// A cell that shares a side with two cells that are two steps apart.
Cell between(Cell a, Cell b) {
  return in_line(a, b) ? Cell{(a.row + b.row) / 2, (a.col + b.col) / 2} : Cell{a.row, b.col};
}

}  // namespace

Chart::Chart(Size size) : indices_({size.rows + 2, size.cols + 2}), nodes_(1) {}

std::vector<Loop> Chart::add(Cell cell, bool ship, Reason reason) {
  const Index added = nodes_.size();
  nodes_.push_back({.cell = cell, .ship = ship, .reason = reason, .leader = added});
  indices_[cell.down().right()] = static_cast<std::uint32_t>(added);

  std::vector<Loop> loops;
  for (const Cell offset : link_offsets) {
    const Node* const node = find({cell.row + offset.row, cell.col + offset.col});
    if (node == nullptr || !are_linked(nodes_[added], *node)) continue;
    const auto other = static_cast<Index>(node - nodes_.data());
    if (leader_of(added) == leader_of(other)) loops.push_back(shortest_loop(added, other));
    nodes_[leader_of(added)].leader = leader_of(other);
    nodes_[added].links.push_back(other);
    nodes_[other].links.push_back(added);
  }
  return loops;
}

bool Chart::are_linked(const Node& one, const Node& other) const {
  if (distance(one.cell, other.cell) == 1) return true;
  // Through a known cell there is a way already.
  if (knows(between(one.cell, other.cell))) return false;
  return in_line(one.cell, other.cell) ? !one.ship && !other.ship : one.ship != other.ship;
}

Chart::Index Chart::leader_of(Index index) {
  while (nodes_[index].leader != index) {
    nodes_[index].leader = nodes_[nodes_[index].leader].leader;
    index = nodes_[index].leader;
  }
  return index;
}

/// Breadth first. Requires that the two are connected.
void Chart::search(Index from, Index to) {
  nodes_[from].search = ++searches_;
  queue_.assign(1, from);
  for (std::size_t head = 0; nodes_[to].search != searches_; ++head) {
    const Index at = queue_[head];
    for (const Index next : nodes_[at].links) {
      if (nodes_[next].search == searches_) continue;
      nodes_[next].search = searches_;
      nodes_[next].reached_from = at;
      queue_.push_back(next);
    }
  }
}

Loop Chart::shortest_loop(Index from, Index to) {
  search(from, to);
  nodes_[from].reached_from = to;
  Loop loop;
  Index at = to;
  do {
    const Cell cell = nodes_[at].cell;
    at = nodes_[at].reached_from;
    loop.push_back(cell);
    if (distance(cell, nodes_[at].cell) == 2) loop.push_back(between(cell, nodes_[at].cell));
  } while (at != to);
  return loop;
}

}  // namespace gridprobe::battleship
