#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "core/words/catalog.hpp"

namespace gridprobe::brought {

using testing::ElementsAre;
using testing::HasSubstr;

inline std::string words_of(const Text& text) {
  static const Catalog catalog = Catalog::english();
  const Translator translator(catalog);
  EXPECT_TRUE(translator.knows(text)) << text.word();
  return translator(text);
}

template <class T>
std::string refusal_of(const Result<T>& result) {
  return result ? "<no refusal>" : words_of(result.error());
}

}  // namespace gridprobe::brought
