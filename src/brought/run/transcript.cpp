#include "brought/run/transcript.hpp"

#include <algorithm>

#include "core/play/directive.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::brought {
namespace {

constexpr std::size_t tail_bytes = 4096;
constexpr Sides<char> speech_signs{'<', '>'};
constexpr Sides<char> remark_signs{'%', '#'};

bool may_be_directive(std::string_view line) { return trim(line).starts_with('@'); }

void append_signed(std::string& text, char sign, std::string_view lines, bool directives_only) {
  while (!lines.empty()) {
    std::string_view line = take_until(lines, '\n');
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (!directives_only || may_be_directive(line)) text.append(1, sign).append(line) += '\n';
  }
}

}  // namespace

void Transcript::hear(Side side, std::string_view bytes) {
  // The end of a line may come late, and is no message by itself.
  if (trim(bytes).empty()) {
    if (last_speaker_ != side) return;
  } else if (std::exchange(last_speaker_, side) != side && side == Side::solution) {
    if (!is_full() && turns_.size() <= max_turns && bytes_ < max_bytes) turns_.emplace_back();
    ++queries_;
  }
  if (is_full()) return;
  Turn& turn = turns_.back();
  if (side == Side::solution) turn.remarks.solution += std::exchange(waiting_remarks_, {});
  bytes = bytes.substr(0, max_bytes - bytes_);
  bytes_ += bytes.size();
  turn.said[side] += bytes;
}

void Transcript::overhear(Side side, std::string_view bytes) {
  std::string& line = stderr_[side].line;
  while (!bytes.empty()) {
    const bool is_whole = bytes.contains('\n');
    line += take_until(bytes, '\n').substr(0, Directive::max_line_bytes + 1 - line.size());
    if (is_whole) keep_line(side);
  }
}

void Transcript::keep_line(Side side) {
  auto& [line, tail, bytes] = stderr_[side];
  const bool draws = may_be_directive(line);
  line += '\n';
  if (!draws) tail += line;
  if (tail.size() > 2 * tail_bytes) tail.erase(0, tail.size() - tail_bytes);
  if (!is_full() && bytes < (draws ? 2 : 1) * max_remark_bytes) {
    bytes += line.size();
    (side == Side::judge ? turns_.back().remarks.judge : waiting_remarks_) += line;
  }
  line.clear();
}

void Transcript::end(Side side) {
  if (!stderr_[side].line.empty()) keep_line(side);
}

std::string Transcript::last_words(Side side) const {
  const std::string& tail = stderr_[side].tail;
  return tail.substr(tail.size() - std::min(tail.size(), tail_bytes));
}

std::string write_transcript(const Transcript& transcript, Remarks remarks) {
  std::string text;
  const auto append_remarks = [&](Side side, std::string_view lines) {
    if (remarks == Remarks::none) return;
    append_signed(text, remark_signs[side], lines, remarks == Remarks::directives);
  };
  for (const Turn& turn : transcript.turns()) {
    for (const Side side : {Side::solution, Side::judge}) {
      append_remarks(side, turn.remarks[side]);
      append_signed(text, speech_signs[side], trim(turn.said[side]), false);
    }
  }
  append_remarks(Side::solution, transcript.last_remarks());
  return text;
}

std::optional<Transcript> read_transcript(std::string_view text) {
  Transcript transcript;
  while (!text.empty()) {
    const char sign = text.front();
    text.remove_prefix(1);
    const std::string line = std::string(take_until(text, '\n')) + '\n';
    const Side side =
        sign == speech_signs.judge || sign == remark_signs.judge ? Side::judge : Side::solution;
    if (sign == speech_signs[side]) {
      transcript.hear(side, line);
    } else if (sign == remark_signs[side]) {
      transcript.overhear(side, line);
    } else {
      return std::nullopt;
    }
  }
  return transcript;
}

std::string judges_lines(const Transcript& transcript) {
  std::string text;
  for (const Turn& turn : transcript.turns()) text += turn.said.judge;
  return text;
}

}  // namespace gridprobe::brought
