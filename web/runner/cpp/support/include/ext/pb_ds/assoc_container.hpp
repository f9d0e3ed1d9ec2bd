// Stands in for the part of GCC's policy-based containers that contest templates name.
// The results are the same, but the order statistics take linear time.
#pragma once

#include <iterator>
#include <map>
#include <set>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>

namespace __gnu_cxx {}

namespace __gnu_pbds {

struct null_type {};
struct rb_tree_tag {};
struct splay_tree_tag {};

template <class...>
struct tree_order_statistics_node_update {};

template <class Key, class Mapped, class Compare = std::less<Key>, class Tag = rb_tree_tag,
          template <class...> class Update = tree_order_statistics_node_update>
struct tree : std::conditional_t<std::is_same_v<Mapped, null_type>, std::set<Key, Compare>,
                                 std::map<Key, Mapped, Compare>> {
  std::size_t order_of_key(const Key& key) const {
    return std::distance(this->begin(), this->lower_bound(key));
  }

  auto find_by_order(std::size_t order) const {
    return order < this->size() ? std::next(this->begin(), order) : this->end();
  }
};

template <class Key, class Mapped, class Hash = std::hash<Key>>
using gp_hash_table =
    std::conditional_t<std::is_same_v<Mapped, null_type>, std::unordered_set<Key, Hash>,
                       std::unordered_map<Key, Mapped, Hash>>;

template <class Key, class Mapped, class Hash = std::hash<Key>>
using cc_hash_table = gp_hash_table<Key, Mapped, Hash>;

}  // namespace __gnu_pbds
