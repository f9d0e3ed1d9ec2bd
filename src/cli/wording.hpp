#pragma once

#include <string>

#include "core/dialogue.hpp"
#include "core/protocol.hpp"

namespace gridprobe::cli {

/// Advice on a finished dialogue that the program's own words give grounds for, else nothing.
std::string wording_advice(const Protocol& protocol, const Dialogue& dialogue);

}  // namespace gridprobe::cli
