// The part of <bits/stdc++.h> that is precompiled.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <compare>
#include <concepts>
#include <csignal>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <functional>
#include <initializer_list>
#include <ios>
#include <iostream>
#include <istream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numbers>
#include <numeric>
#include <optional>
#include <ostream>
#include <queue>
#include <set>
#include <span>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

// Before the precompiled header has come, a program gets those that it names. See rare-headers.ts.
#ifndef GRIDPROBE_COMMON_HEADERS_ONLY
#include <any>
#include <charconv>
#include <chrono>
#include <complex>
#include <format>
#include <forward_list>
#include <fstream>
#include <iomanip>
#include <print>
#include <random>
#include <ranges>
#include <sstream>
#include <valarray>
#include <variant>
#endif

// Internals of libstdc++ that contest code calls by name.
namespace std {

using _Bit_reference = vector<bool>::reference;
using _Bit_iterator = vector<bool>::iterator;

template <class T>
constexpr T __gcd(T a, T b) {
  while (b != 0) a = std::exchange(b, a % b);
  return a;
}

template <class T>
constexpr T __lg(T value) {
  return 63 - __builtin_clzll(static_cast<unsigned long long>(value));
}

}  // namespace std
