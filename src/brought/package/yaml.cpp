#include "brought/package/yaml.hpp"

#include <yaml.h>

#include <algorithm>
#include <span>

#include "core/formats/unicode.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::brought {
namespace {

/// libyaml takes time quadratic in the depth of nesting.
constexpr std::size_t max_yaml_kilobytes = 64;

std::string_view scalar_of(const yaml_node_t* node) {
  if (node == nullptr || node->type != YAML_SCALAR_NODE) return {};
  return {reinterpret_cast<const char*>(node->data.scalar.value), node->data.scalar.length};
}

std::span<const yaml_node_pair_t> pairs_of(const yaml_node_t* node) {
  if (node == nullptr || node->type != YAML_MAPPING_NODE) return {};
  return {node->data.mapping.pairs.start, node->data.mapping.pairs.top};
}

std::span<const yaml_node_item_t> items_of(const yaml_node_t* node) {
  if (node == nullptr || node->type != YAML_SEQUENCE_NODE) return {};
  return {node->data.sequence.items.start, node->data.sequence.items.top};
}

}  // namespace

Result<Yaml> Yaml::read(const Files& files, std::string_view path) {
  Yaml yaml;
  const auto file = files.find(path);
  if (file == files.end()) return yaml;
  const Text name = Text::verbatim(excerpt(path, 80));
  if (file->second.size() > max_yaml_kilobytes << 10U) {
    return failure("package.long_yaml", {name, max_yaml_kilobytes});
  }
  const std::string text = decode_text(file->second);
  yaml.document_.reset(new yaml_document_t{}, [](yaml_document_t* document) {
    yaml_document_delete(document);
    delete document;
  });
  yaml_parser_t parser;
  yaml_parser_initialize(&parser);
  yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()),
                               text.size());
  const bool loaded = yaml_parser_load(&parser, yaml.document_.get()) != 0;
  const Text cause = Text::verbatim(parser.problem != nullptr ? parser.problem : "");
  const yaml_mark_t place = parser.problem_mark;
  yaml_parser_delete(&parser);
  if (!loaded) return failure("package.bad_yaml", {name, place.line + 1, place.column + 1, cause});
  return yaml;
}

std::vector<std::string> Yaml::values(std::string_view key) const {
  if (!document_) return {};
  const auto node_at = [&](int index) { return yaml_document_get_node(document_.get(), index); };
  const yaml_node_t* node = yaml_document_get_root_node(document_.get());
  for (const std::string_view part : split(key, '.')) {
    const auto pairs = pairs_of(node);
    const auto found = std::ranges::find_if(
        pairs, [&](const yaml_node_pair_t& pair) { return scalar_of(node_at(pair.key)) == part; });
    node = found == pairs.end() ? nullptr : node_at(found->value);
  }
  std::vector<std::string> found{std::string(scalar_of(node))};
  for (const yaml_node_item_t item : items_of(node)) found.emplace_back(scalar_of(node_at(item)));
  for (const auto& pair : pairs_of(node)) found.emplace_back(scalar_of(node_at(pair.value)));
  std::erase(found, "");
  return found;
}

std::string Yaml::value(std::string_view key) const {
  const std::vector<std::string> all = values(key);
  return all.empty() ? "" : all.front();
}

}  // namespace gridprobe::brought
