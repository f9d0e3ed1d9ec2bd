// The precompiled header: the library, with the work done that nearly every program would repeat.

#include <bits/standard_library.h>

#define GRIDPROBE_INSTANCE extern template
#include <gridprobe/instances.h>

// These are never called. They instantiate templates that a program still has to inline for itself.
namespace __gridprobe {

inline void use_strings(std::string text) {
  std::cout << 'c' << "text" << text + text << text + 'c' << "text" + text << (text == "text");
  std::reverse(text.begin(), text.end());
}

template <class Number>
void use_containers(Number number) {
  std::vector<Number> list(1), filled(1, number);
  list.push_back(number), list.push_back(0);
  std::set<Number> set;
  set.insert(number), set.insert(0);
  set.lower_bound(number);
  std::map<Number, Number> map;
  map[number] = map[0];
}

inline void use_numbers() { use_containers(0), use_containers(0LL); }

}  // namespace __gridprobe
