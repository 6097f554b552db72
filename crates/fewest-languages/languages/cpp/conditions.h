// Comes before usual.h. Left to itself, the library would print a failed check, as if the solution had.
#include <version>

#ifdef FEWEST_CHECKED
extern "C" [[noreturn]] void fewest_fail_condition(const char* condition);
#define FEWEST_REQUIRE(condition) ((condition) ? void() : fewest_fail_condition(#condition))
#else
#define FEWEST_REQUIRE(condition) ((condition) ? void() : __builtin_trap())
#endif

#ifdef __GLIBCXX__
#undef __glibcxx_assert
#define __glibcxx_assert(...) do { FEWEST_REQUIRE(bool(__VA_ARGS__)); } while (false)
#elif _LIBCPP_VERSION < 15000
// From version 18 Clang's library has a hardening mode, which traps.
#define _LIBCPP_ASSERT(condition, message) FEWEST_REQUIRE(condition)
#endif
