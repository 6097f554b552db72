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

}  // namespace fewest_harness

inline void fewest_tick() {
    if (--fewest_choice[0] < 0) throw fewest_harness::OutOfFuel();
}
