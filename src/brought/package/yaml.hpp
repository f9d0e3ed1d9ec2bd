#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "brought/package/files.hpp"

struct yaml_document_s;  // NOLINT(readability-identifier-naming): LibYAML's.

namespace gridprobe::brought {

/// A YAML file of a package. A key names nested ones with dots: "limits.memory".
class Yaml {
 public:
  /// A file that is absent has no keys. A failure names the file, the line and the column.
  static Result<Yaml> read(const Files& files, std::string_view path);

  /// A scalar, or the scalars in a sequence, or those that a mapping's keys have.
  std::vector<std::string> values(std::string_view key) const;
  /// The first of those, or empty.
  std::string value(std::string_view key) const;

 private:
  std::shared_ptr<yaml_document_s> document_;
};

}  // namespace gridprobe::brought
