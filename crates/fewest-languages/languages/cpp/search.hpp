// What the edited solutions of a search for the faulty line need. See protocol.rs.
// Thousands of them crash, so a crash ends the call and not the process.
#include <setjmp.h>

#include <csignal>

extern int fewest_choice[];

namespace fewest_harness {

struct OutOfFuel {};
inline sigjmp_buf trapped;

void reply(const char* text);

template <class Call> void survive(Call call) {
    if (sigsetjmp(trapped, 1) != 0) return reply("raised a trap");
    try {
        call();
    } catch (OutOfFuel) {
        reply("starved");
    } catch (...) {
        reply("raised an exception");
    }
}

// These come from checks, before any harm. Any other signal may mean that memory is spoilt.
static const bool traps_are_caught = [] {
    fewest_choice[0] = 1 << 26;
    for (int number : {SIGILL, SIGTRAP, SIGFPE}) std::signal(number, [](int) { siglongjmp(trapped, 1); });
    return true;
}();

constexpr size_t SHOWN_ITEMS = 16;

template <class T> std::string glimpse(const T& value) {
    if constexpr (std::is_same_v<T, bool>) {
        return value ? "true" : "false";
    } else if constexpr (std::is_same_v<T, char>) {
        return {'"', value, '"'};
    } else if constexpr (std::is_integral_v<T>) {
        return std::to_string(value);
    } else if constexpr (std::is_same_v<T, std::string>) {
        return value.size() <= SHOWN_ITEMS ? '"' + value + '"' : "?";
    } else if constexpr (requires { value.data() + value.size(); }) {
        if (value.size() > SHOWN_ITEMS) return "?";
        std::string text;
        for (const auto& item : value) text += (text.empty() ? "" : ", ") + glimpse(item);
        return '[' + text + ']';
    } else if constexpr (requires { value.first, value.second; }) {
        return '(' + glimpse(value.first) + ", " + glimpse(value.second) + ')';
    } else {
        return "?";
    }
}

}  // namespace fewest_harness

template <class T> T fewest_see(int site, T&& value) {
    size_t length = 0;
    if constexpr (requires { value[0], value.begin() + value.size(); }) length = value.size();
    auto text = "event trace " + std::to_string(site) + ' ' + std::to_string(length) + ' ';
    fewest_harness::reply((text + fewest_harness::glimpse(value).substr(0, 101)).c_str());
    return std::forward<T>(value);
}

inline void fewest_tick() {
    if (--fewest_choice[0] < 0) throw fewest_harness::OutOfFuel();
}
