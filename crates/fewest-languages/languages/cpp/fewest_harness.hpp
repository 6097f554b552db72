// Serves calls to the function in solution.cpp. protocol.rs has the protocol.
// This comes after usual.h, and before the solution, whose macros therefore cannot touch it.

#ifdef FEWEST_SEARCH
#include "search.hpp"
#endif

#ifdef FEWEST_TRACED
#include "trace.hpp"
#endif

#ifdef FEWEST_CHECKED
#include "checks.h"
#endif

// GCC's library offers these, and online judges' users count on them. Clang's has a `__gcd` that
// takes only unsigned numbers.
#ifdef _LIBCPP_VERSION
namespace std {
template <class Integer> constexpr Integer fewest_gcd(Integer a, Integer b) { return b ? fewest_gcd<Integer>(b, a % b) : a; }
template <class Integer> constexpr Integer __lg(Integer value) { return 63 - __builtin_clzll(value); }
}
#define __gcd fewest_gcd
#endif

// libstdc++ checks the index of every vector but this one, until GCC 15, and no sanitizer sees into a word.
#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE < 15
#if _GLIBCXX_RELEASE >= 12
#define FEWEST_INLINE constexpr
#else
#define FEWEST_INLINE inline
#endif
template <> FEWEST_INLINE std::vector<bool>::reference std::vector<bool>::operator[](size_type index) {
    FEWEST_REQUIRE(index < size());
    return begin()[index];
}
template <> FEWEST_INLINE bool std::vector<bool>::operator[](size_type index) const {
    FEWEST_REQUIRE(index < size());
    return begin()[index];
}
#endif

namespace fewest_harness {

[[noreturn]] void quit();
void reply(const char* text);
void start();
// Serves the entry point, or says that it is missing.
[[noreturn]] void finish_loading();
// The glue has this.
void offer_all();
bool wanted(const char* entry);
// Returns whether what the call prints will be shown.
bool await_request();
int next_word();
long long cpu_nanoseconds();

// A stream that is out of step with stdio has a buffer of its own, which a crash would lose.
inline void write_prints_at_once(bool at_once) {
    static const std::ios_base::Init streams_are_ready;
    for (std::ostream* stream : {&std::cout, &std::clog}) {
        stream->flush();
        stream->setf(at_once ? std::ios::unitbuf : std::ios::fmtflags(), std::ios::unitbuf);
    }
}

template <class> constexpr bool is_vector = false;
template <class Item> constexpr bool is_vector<std::vector<Item>> = true;

template <class Answer> std::string describe(const Answer& answer) {
    if constexpr (std::is_same_v<Answer, bool>) {
        return answer ? "true" : "false";
    } else if constexpr (std::is_same_v<Answer, char>) {
        return describe(std::string(1, answer));
    } else if constexpr (std::is_arithmetic_v<Answer>) {
        return std::to_string(answer);
    } else if constexpr (std::is_convertible_v<Answer, std::string>) {
        std::string text = "\"";
        for (unsigned char letter : std::string(answer)) {
            char escaped[8];
            bool is_plain = letter >= ' ' && letter != '"' && letter != '\\';
            std::snprintf(escaped, sizeof escaped, is_plain ? "%c" : "\\u%04x", letter);
            text += escaped;
        }
        return text + "\"";
    } else if constexpr (is_vector<Answer>) {
        std::string text;
        for (const typename Answer::value_type& item : answer) text += (text.empty() ? "" : ",") + describe(item);
        return "[" + text + "]";
    } else {
        return "something of another type";
    }
}

template <class Data> void decode(Data& data, bool is_long) {
    if constexpr (std::is_arithmetic_v<Data>) {
        int low = next_word();
        data = is_long ? next_word() * (1LL << 32) + unsigned(low) : low;
    } else if constexpr (std::is_same_v<typename Data::value_type, bool>) {
        data = Data(next_word());
        for (auto item : data) item = next_word();
    } else {
        data = Data(next_word(), typename Data::value_type());
        for (auto& item : data) decode(item, is_long);
    }
}

template <class... Data, class Call> void answer(Call call, Data... data) {
    // The glue says which parameters hold a `long`. A spare one does not.
    const bool longs[] = {FEWEST_LONGS false};
    const bool* is_long = longs;
    (decode(data, *is_long++), ...);
    using Answer = std::decay_t<decltype(call(data...))>;
    long long before = cpu_nanoseconds();
    auto give = [](const char* text) { write_prints_at_once(false), reply(text); };
    if constexpr (std::is_void_v<Answer>) {
        call(data...);
        give("ok 0 nothing");
    } else if constexpr (std::is_integral_v<Answer> && std::is_signed_v<Answer> && !std::is_same_v<Answer, char>) {
        // Leaving std::string out takes a fifth off the time to compile.
        long long number = call(data...);
        char text[48];
        std::snprintf(text, sizeof text, "ok %lld %lld", cpu_nanoseconds() - before, number);
        give(text);
    } else {
        std::string text = describe(call(data...));
        give(("ok " + std::to_string(cpu_nanoseconds() - before) + " " + text).c_str());
    }
}

template <class... Data, class Call> [[noreturn]] void serve(Call call, const char* ready = "ready") {
    reply(ready);
    for (;;) {
        write_prints_at_once(await_request());
#ifdef FEWEST_SEARCH
        survive([=] { answer(call, Data()...); });
#else
        answer(call, Data()...);
#endif
    }
}

// Serves `entry` if it takes an array and an integer, and returns if it does not.
template <class Data, class Entry> void offer_with_length(Entry entry) {
    if constexpr (std::is_arithmetic_v<Data>) {
    } else if constexpr (std::is_invocable_v<Entry, Data&, int&>) {
        serve<Data, int>([=](Data& data, int& spare) { return entry(data, spare); }, "ready spare");
    } else if constexpr (std::is_invocable_v<Entry, typename Data::value_type*, int&>) {
        serve<Data>([=](Data& data) { int length = data.size(); return entry(data.data(), length); });
    }
}

// Serves `entry` if it takes `Data` in one of the usual ways, and returns if it does not.
template <class... Data, class Entry> void offer_as(Entry entry) {
    if constexpr (std::is_invocable_v<Entry, Data&...>) {
        serve<Data...>([=](Data&... data) { return entry(data...); });
    } else if constexpr (std::is_invocable_v<Entry, Data...>) {
        serve<Data...>([=](Data&... data) { return entry(std::move(data)...); });
    } else if constexpr (sizeof...(Data) == 1) {
        offer_with_length<Data...>(entry);
    }
}

// The glue defines FEWEST_TYPES as the parameters' types, with `Cell` for the numbers in arrays.
template <class Entry> void offer(Entry entry) {
    offer_as<FEWEST_TYPES(int)>(entry);
    offer_as<FEWEST_TYPES(long long)>(entry);
    offer_as<FEWEST_TYPES(long)>(entry);
}

// Puts off looking into `Class` until the call, where its absence, or a constructor with
// parameters, is no error.
template <class Class, class...> requires requires { new Class(); }
struct Later {
    Class* object;
    Later() : object(new Class()) {}
    ~Later() { delete object; }
};

// Runs before the solution's own static initialisers, which may print or crash.
static const bool started = (start(), write_prints_at_once(true), errno = 0, true);

}  // namespace fewest_harness

#define FEWEST_PASS static_cast<decltype(fewest_arguments)>(fewest_arguments)...
#define FEWEST_OFFER(...) \
    fewest_harness::offer([](auto&&... fewest_arguments) -> decltype(__VA_ARGS__) { return __VA_ARGS__; });
#define FEWEST_METHOD(Class, name) \
    if (fewest_harness::wanted(#name)) \
        FEWEST_OFFER(fewest_harness::Later<Class, decltype(fewest_arguments)...>().object->name(FEWEST_PASS))
#define FEWEST_FUNCTION(name) \
    if (fewest_harness::wanted(#name)) FEWEST_OFFER(name(FEWEST_PASS))

using namespace std;
