// For a program that specialises std::less or std::greater. libc++ takes them for < and >, and
// would not call them. Being constrained, these specialisations win over its own.
#pragma once

#include <__functional/operations.h>

namespace std {

template <class T>
  requires true
struct __make_transparent<T, less<T>> {
  using type = less<T>;
};

template <class T>
  requires true
struct __make_transparent<T, greater<T>> {
  using type = greater<T>;
};

template <class T>
  requires true
inline const bool __desugars_to_v<__less_tag, less<T>, T, T> = false;

template <class T>
  requires true
inline const bool __desugars_to_v<__totally_ordered_less_tag, less<T>, T, T> = false;

template <class T>
  requires true
inline const bool __desugars_to_v<__greater_tag, greater<T>, T, T> = false;

}  // namespace std
