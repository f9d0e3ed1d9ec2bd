#include "core/formats/remarks.hpp"

#include "core/formats/unicode.hpp"
#include "core/play/directive.hpp"
#include "core/play/referee.hpp"
#include "core/words/strings.hpp"

namespace gridprobe {

std::string readable_remarks(std::string_view bytes) {
  const bool is_cut = bytes.size() >= Referee::max_remarks;
  // The cut may have gone through a character.
  while (is_cut && !bytes.empty() && (bytes.front() & 0xc0) == 0x80) bytes.remove_prefix(1);
  return std::string(is_cut ? "…" : "").append(trim(without_directives(decode_text(bytes))));
}

}  // namespace gridprobe
