#pragma once

#include "core/problem.hpp"
#include "problems/battleship/bisection.hpp"
#include "problems/battleship/probe.hpp"
#include "problems/battleship/rules.hpp"

namespace gridprobe::battleship {

Answer textbook(Size size, Oracle& oracle);
Answer water_walk(Size size, Oracle& oracle);
Answer ship_hop(Size size, Oracle& oracle);

// Wrong on purpose.
Answer scan(Size size, Oracle& oracle);
Answer even_only(Size size, Oracle& oracle);
Answer no_turns(Size size, Oracle& oracle);
Answer water_walk(Size size, Oracle& oracle);
Answer ship_hop(Size size, Oracle& oracle);

}  // namespace gridprobe::battleship
