#pragma once

#include "core/dialogue.hpp"
#include "core/protocol.hpp"
#include "core/text.hpp"

namespace gridprobe {

/// Advice on a finished dialogue that the program's own words give grounds for. Empty if none does.
Text advice_on(const Dialogue& dialogue);

}  // namespace gridprobe
