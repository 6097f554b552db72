// In a search for the faulty line thousands of calls crash, so a crash ends the call and not the process.
#include <signal.h>

#include "fewest_harness.h"

#ifdef FEWEST_SEARCH

sigjmp_buf fewest_abandoned;

void fewest_run_dry(void) {
    fewest_reply("starved");
    siglongjmp(fewest_abandoned, 1);
}

void fewest_tell(int site, long long value) {
    char text[64];
    snprintf(text, sizeof text, "event trace %d 0 %lld", site, value);
    fewest_reply(text);
}

static void trapped(int number) {
    fewest_reply("raised a trap");
    siglongjmp(fewest_abandoned, number);
}

// These come from checks, before any harm. Any other signal may mean that memory is spoilt.
__attribute__((constructor)) static void start_search(void) {
    fewest_choice[0] = 1 << 26;
#ifndef _WIN32
    signal(SIGILL, trapped);
    signal(SIGTRAP, trapped);
    signal(SIGFPE, trapped);
#endif
}

#endif
