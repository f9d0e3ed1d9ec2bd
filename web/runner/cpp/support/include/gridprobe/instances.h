// Templates that most programs use with the same arguments, and that gain little by being inlined.
// precompiled.h declares them and instances.cpp defines them, each by its GRIDPROBE_INSTANCE.

namespace std {
inline namespace _LIBCPP_ABI_NAMESPACE {

GRIDPROBE_INSTANCE istream& operator>>(istream&, char&);
GRIDPROBE_INSTANCE istream& operator>>(istream&, string&);
GRIDPROBE_INSTANCE istream& getline(istream&, string&, char);
GRIDPROBE_INSTANCE ostream& __put_character_sequence(ostream&, const char*, size_t);
GRIDPROBE_INSTANCE ostream& endl(ostream&);

// Every set and map shares these two.
GRIDPROBE_INSTANCE void __tree_balance_after_insert(__tree_node_base<void*>*,
                                                    __tree_node_base<void*>*) noexcept;
GRIDPROBE_INSTANCE void __tree_remove(__tree_node_base<void*>*, __tree_node_base<void*>*) noexcept;

GRIDPROBE_INSTANCE int uniform_int_distribution<int>::operator()(mt19937&, const param_type&);
GRIDPROBE_INSTANCE int uniform_int_distribution<int>::operator()(mt19937_64&, const param_type&);
GRIDPROBE_INSTANCE long long uniform_int_distribution<long long>::operator()(mt19937&,
                                                                             const param_type&);
GRIDPROBE_INSTANCE long long uniform_int_distribution<long long>::operator()(mt19937_64&,
                                                                             const param_type&);

// The library declares these inline, so each program would optimise them anew. Each allocates or
// loops, beside which a call costs little. A program cannot change what they do for these types.
#define GRIDPROBE_CALLED GRIDPROBE_INSTANCE __attribute__((noinline))

GRIDPROBE_CALLED void string::__grow_by_without_replace(size_t, size_t, size_t, size_t, size_t,
                                                        size_t);
GRIDPROBE_CALLED string& string::operator+=(const string&);
GRIDPROBE_CALLED string& string::operator+=(const char*);
GRIDPROBE_CALLED string operator+(const string&, const string&);
GRIDPROBE_CALLED string operator+(const char*, const string&);
GRIDPROBE_CALLED bool operator==(const string&, const char*) noexcept;
GRIDPROBE_CALLED void reverse(string::iterator, string::iterator);

#define GRIDPROBE_CONTAINERS(T)                                           \
  GRIDPROBE_CALLED T* vector<T>::__emplace_back_slow_path(T&&);           \
  GRIDPROBE_CALLED T* vector<T>::__emplace_back_slow_path(T const&);      \
  GRIDPROBE_CALLED pair<set<T>::iterator, bool> set<T>::insert(T&&);      \
  GRIDPROBE_CALLED pair<set<T>::iterator, bool> set<T>::insert(T const&); \
  GRIDPROBE_CALLED T& map<T, T>::operator[](T&&);                         \
  GRIDPROBE_CALLED T& map<T, T>::operator[](T const&);

GRIDPROBE_CONTAINERS(int)
GRIDPROBE_CONTAINERS(long long)

}  // namespace _LIBCPP_ABI_NAMESPACE
}  // namespace std

#undef GRIDPROBE_CONTAINERS
#undef GRIDPROBE_CALLED
#undef GRIDPROBE_INSTANCE
