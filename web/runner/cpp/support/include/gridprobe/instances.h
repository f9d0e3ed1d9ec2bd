// Templates that most programs use with the same arguments, and that are too long to be inlined.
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

}  // namespace _LIBCPP_ABI_NAMESPACE
}  // namespace std

#undef GRIDPROBE_INSTANCE
