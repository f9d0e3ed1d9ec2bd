#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/json/wire.hpp"

// The search for a test that a solution fails, where tests come from the user's generator.

namespace gridprobe::brought {

/// What a generator is asked for.
struct Draw {
  int n = 0;
  int seed = 0;
  GRIDPROBE_FIELDS(n, seed)

  bool operator==(const Draw&) const = default;
};

/// The words of a generator's command line, with {n} and {seed} filled in. Quotes group words.
std::vector<std::string> generator_words(std::string_view line, Draw draw = {});

/// The name under which a failure is kept, such as "found-n5-seed12", and back.
std::string name_of_failure(Draw draw);
std::optional<Draw> failure_named(std::string_view name);

/// What came of a draw. A test is refused by the generator or the validator.
enum class Luck : std::uint8_t { passed, failed, refused };
inline constexpr auto luck_names = std::to_array<std::string_view>({"passed", "failed", "refused"});
constexpr Names names_of(Luck /*any*/) { return luck_names; }

struct Attempt {
  Luck luck = Luck::passed;
  std::size_t length = 0;  ///< Of the test.
  GRIDPROBE_FIELDS(luck, length)
};

struct Round {
  std::vector<Draw> draws = {};  ///< Empty when the hunt is over.
  bool shrinking = false;
  /// A test of this length or more counts as passed, and need not be played.
  std::optional<std::size_t> shorter_than = {};
  GRIDPROBE_FIELDS(draws, shrinking, shorter_than)
};

struct HuntOptions {
  std::string generator;
  int seed = 1;
  std::optional<int> min_n = {};
  std::optional<int> max_n = {};
  std::optional<Draw> failure = {};  ///< An earlier one that fails again, and is to be shrunk.
  std::size_t length = 0;            ///< Of that test.
  GRIDPROBE_FIELDS(generator, seed, min_n, max_n, failure, length)
};

struct Bag {
  int tested = 0;  ///< Up to and including the first failure.
  int largest_n = 0;
  std::optional<Draw> failure = {};  ///< The least.
  int found_n = 0;
  bool shrunk_fully = false;
  /// A test that ends the hunt, since the generator should not have made it.
  std::optional<Draw> refusal = {};
  /// Sizes of which every test was refused, and which are taken to be outside the problem's.
  std::vector<int> skipped_sizes = {};
  GRIDPROBE_FIELDS(tested, largest_n, failure, found_n, shrunk_fully, refusal, skipped_sizes)
};

/// Sweeps over growing sizes until a test fails, and then seeks the least n that fails, and the
/// shortest test there. It has no clock: its caller plays rounds for as long as it likes.
class Hunt {
 public:
  static constexpr int usual_max_n = 100;
  /// How many seeds of a smaller size must pass, before that size is given up.
  static constexpr int seeds_a_size = 64;

  explicit Hunt(const HuntOptions& options);

  const Round& round() const { return round_; }
  /// Takes what came of the round's draws, in order, as far as the first failure. Fewer than that
  /// end the hunt. Each failure that it is given is less than the one before.
  void give(std::span<const Attempt> attempts);

  bool has_swept() const { return sweeps_ > 1 || bag_.failure; }
  const Bag& bag() const { return bag_; }

 private:
  void deal(std::span<const int> sizes, auto seeds_for);
  void sweep();
  void review_refusals(std::span<const Attempt> attempts);
  void begin_shrinking();
  void shrink();

  bool has_max_n_;
  bool has_seed_;
  std::vector<int> sizes_;
  std::set<int> valid_sizes_;
  int next_seed_;
  int sweeps_ = 0;
  int pass_ = 0;   ///< Of the shrinker over the smaller sizes.
  int floor_ = 0;  ///< The sizes below it have had their turn in this pass.
  std::size_t length_ = 0;
  Round round_;
  Bag bag_;
};

}  // namespace gridprobe::brought
