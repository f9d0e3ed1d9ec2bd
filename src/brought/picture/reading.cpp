#include "brought/picture/reading.hpp"

#include <algorithm>

#include "core/play/directive.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::brought {
namespace {

constexpr Range places{0, 1'000'000'000};
constexpr std::size_t most_probes_a_turn = 1000;

/// The numbers on a line, and the word before them.
struct Message {
  std::string_view verb;
  std::vector<int> numbers;

  bool is_answer() const { return verb.starts_with('!') || spells(verb, "answer"); }
  bool starts_with_count() const {
    return numbers.size() > 1 && numbers.front() + 1 == std::ssize(numbers);
  }
};

Message message_on(std::string_view line) {
  Message message;
  for (const std::string_view word : words(line)) {
    if (const std::optional<int> number = parse_integer(word)) {
      message.numbers.push_back(places.contains(*number) ? *number : -1);
    } else if (message.numbers.empty() && message.verb.empty()) {
      message.verb = word;
    }
  }
  return message;
}

std::size_t numbers_in(Shape shape) {
  return shape == Shape::cell || shape == Shape::range ? 2 : 4;
}

/// Those of a message's numbers that are places. Empty if it does not fit the shape.
std::span<const int> operands_of(const Message& message, Shape shape, bool lists_are_counted) {
  const std::span<const int> numbers = message.numbers;
  if (shape == Shape::indices) {
    // An answer of many numbers gives the array's values, not places in it.
    if (message.is_answer()) return numbers.first(numbers.size() <= 2 ? numbers.size() : 0);
    return numbers.subspan(lists_are_counted && !numbers.empty() ? 1 : 0);
  }
  const std::size_t count = numbers_in(shape);
  if (numbers.size() < count || (message.is_answer() && numbers.size() > count)) return {};
  // With no verb, a number in front is one.
  return message.verb.empty() ? numbers.last(count) : numbers.first(count);
}

Probe probe_of(const Message& message, Reading reading, bool lists_are_counted) {
  const std::span<const int> operands = operands_of(message, reading.shape, lists_are_counted);
  const int shift = 1 - reading.from;
  Probe probe{.is_answer = message.is_answer()};
  for (std::size_t i = 0; i < operands.size(); i += reading.is_flat() ? 1 : 2) {
    probe.cells.push_back(reading.is_flat() ? Cell{1, operands[i] + shift}
                                            : Cell{operands[i] + shift, operands[i + 1] + shift});
  }
  return probe;
}

}  // namespace

std::vector<std::vector<Probe>> probes_of(std::span<const Turn> turns, Reading reading) {
  std::vector<std::vector<Probe>> probes(turns.size());
  if (reading.shape == Shape::none) return probes;
  std::vector<std::pair<std::size_t, Message>> messages;
  for (std::size_t turn = 0; turn < turns.size(); ++turn) {
    std::string_view rest = turns[turn].said.solution;
    for (std::size_t count = 0; !rest.empty() && count < most_probes_a_turn; ++count) {
      Message message = message_on(take_until(rest, '\n'));
      if (!message.numbers.empty()) messages.emplace_back(turn, std::move(message));
    }
  }
  // "? 1 2" and "? 1 3" are pairs: lists would not all have one element.
  const auto queries_all = [&](auto holds) {
    return std::ranges::all_of(
        messages, [&](const auto& each) { return each.second.is_answer() || holds(each.second); });
  };
  const bool lists_are_counted =
      queries_all(std::mem_fn(&Message::starts_with_count)) &&
      !queries_all([](const Message& each) { return each.numbers.size() == 2; });
  for (const auto& [turn, message] : messages) {
    Probe probe = probe_of(message, reading, lists_are_counted);
    if (!probe.cells.empty()) probes[turn].push_back(std::move(probe));
  }
  return probes;
}

Marks marks_of(const Probe& probe, Shape shape, Tone tone, std::string_view reply) {
  const std::vector<Cell>& cells = probe.cells;
  const bool is_area = shape == Shape::rectangle || shape == Shape::range;
  const Rect span = Rect::spanning(cells.front(), cells.back());
  Marks marks{is_area ? Mark::box(tone, span) : Mark::rings(tone, cells)};
  if (shape == Shape::two_cells) marks.push_back(Mark::line(tone, cells.front(), cells.back()));
  reply = trim(reply);
  if (probe.is_answer || reply.empty() || reply.size() > Directive::max_label) return marks;
  marks.push_back(
      Mark::tag(tone, is_area ? span : Rect{cells.back(), cells.back()}, excerpt(reply)));
  return marks;
}

}  // namespace gridprobe::brought
