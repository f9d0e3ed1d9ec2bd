#pragma once

#include <array>
#include <initializer_list>
#include <vector>

namespace gridprobe {

/// Remembers which queries each deduction rests on. Deductions share their premises, so recording
/// one takes constant time however many queries stand behind it.
class Evidence {
 public:
  /// A set of queries. The default is the empty one: the statement alone.
  class Reason {
   public:
    Reason() = default;
    bool operator==(const Reason&) const = default;

   private:
    friend Evidence;
    explicit Reason(int code) : code_(code) {}

    int code_ = 0;  ///< Minus a query's number, or one more than an index into `unions_`.
  };

  /// Stands for the game's next query.
  Reason next_query() { return Reason(-++queries_); }

  Reason both(Reason first, Reason second);

  /// The numbers of the queries in any of `reasons`, rising.
  std::vector<int> queries(std::initializer_list<Reason> reasons) const;

 private:
  int queries_ = 0;
  std::vector<std::array<Reason, 2>> unions_;
};

using Reason = Evidence::Reason;

}  // namespace gridprobe
