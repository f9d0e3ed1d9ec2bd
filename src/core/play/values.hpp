#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <initializer_list>
#include <memory>
#include <span>
#include <vector>

namespace gridprobe {

/// The numbers in a message. Nearly every message has four at most, and those need no allocation.
class Values {
 public:
  using value_type = int;
  using const_iterator = const int*;

  Values() = default;
  Values(int value) : few_{value}, size_(1) {}  // NOLINT(*-explicit-*): most replies are a number.
  Values(std::initializer_list<int> values) : Values(std::span(values)) {}
  explicit Values(std::span<const int> values)
      : size_(static_cast<unsigned>(std::min(values.size(), few_.size()))) {
    // In wasm, std::copy leaves the module, which takes longer than copying so few.
    for (std::size_t i = 0; i < few_.size(); ++i) few_[i] = i < size_ ? values[i] : 0;
    if (values.size() > size_)
      many_ = std::make_unique<std::vector<int>>(values.begin(), values.end());
  }

  Values(const Values& other)
      : few_(other.few_),
        size_(other.size_),
        many_(other.many_ ? std::make_unique<std::vector<int>>(*other.many_) : nullptr) {}
  Values& operator=(const Values& other) { return *this = Values(other); }
  Values(Values&&) = default;
  Values& operator=(Values&&) = default;

  void push_back(int value) {
    if (!many_ && size_ < few_.size()) {
      few_[size_++] = value;
      return;
    }
    if (!many_) many_ = std::make_unique<std::vector<int>>(few_.begin(), few_.end());
    many_->push_back(value);
  }

  std::size_t size() const { return many_ ? many_->size() : size_; }
  bool empty() const { return size_ == 0; }
  const int* begin() const { return many_ ? many_->data() : few_.data(); }
  const int* end() const { return begin() + size(); }

  /// 0 past the end, so that a solver can read on after the judge has fallen silent.
  int operator[](std::size_t index) const {
    if (index < few_.size()) return few_[index];
    return index < size() ? (*many_)[index] : 0;
  }

  friend bool operator==(const Values& a, const Values& b) {
    if (a.many_ && b.many_) return *a.many_ == *b.many_;
    return !a.many_ && !b.many_ && a.size_ == b.size_ && a.few_ == b.few_;
  }
  friend std::strong_ordering operator<=>(const Values& a, const Values& b) {
    if (a == b) return std::strong_ordering::equal;
    return std::ranges::lexicographical_compare(a, b) ? std::strong_ordering::less
                                                      : std::strong_ordering::greater;
  }

 private:
  std::array<int, 4> few_ = {};             ///< The first values, and then zeros.
  unsigned size_ = 0;                       ///< Of `few_`.
  std::unique_ptr<std::vector<int>> many_;  ///< All of them, if there are more.
};

}  // namespace gridprobe
