// Turns a crash into a reply: the sanitizer's report, or in a search a call that is given up on.
#include <signal.h>

#include "fewest_harness.h"

#if defined(FEWEST_SANITIZED)

void __asan_set_error_report_callback(void (*)(const char*));

// New memory is filled with one byte, so that reading it unset gives the same answer each time.
__attribute__((visibility("default"))) const char* __asan_default_options(void) {
    return "log_path=sanitizer:detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:"
           "quarantine_size_mb=8:malloc_context_size=0:max_malloc_fill_size=1048576:"
           "detect_stack_use_after_return=0:verify_asan_link_order=0";
}

static const char* const CAUSES[][2] = {
    {"buffer-overflow", "an index is outside its array"},
    {"buffer-underflow", "an index is outside its array"},
    {"use-after", "memory is used after it was freed, or after its block ended"},
    {"double-free", "memory is freed twice; the judge frees the arguments itself"},
    {"stack-overflow", "recursion that never ends, or a very large local array"},
    {"SEGV", "a bad index or pointer"},
    {"FPE", "a division or remainder by zero"},
    {"ILL", "an index is outside its array"},
    {"TRAP", "an index is outside its array"},
    {"ABRT", "a failed assertion, or a call to abort"},
    {"allocation size", "far too much memory is asked for, as by a negative size"},
    {"", "a bad use of memory"},
};

static void report(const char* text) {
    static char headline[80], reply[400];
    const char* start = strstr(text, "AddressSanitizer: ");
    sscanf(start ? start : "", "AddressSanitizer: %79[^\n]", headline);
    // What follows is an address, which differs from run to run.
    for (const char* const* end = (const char* const[]){" on ", " 0x", ":", NULL}; *end; end++) {
        char* found = strstr(headline, *end);
        if (found) *found = 0;
    }
    int cause = 0, line = 0;
    while (!strstr(headline, CAUSES[cause][0])) cause++;
    // A signal's name, which is in capitals, adds nothing.
    const char* format = isupper(*headline) ? "crash %s" : "crash %s (AddressSanitizer: %s)";
    int length = snprintf(reply, sizeof reply, format, CAUSES[cause][1], headline);
    const char* place = strstr(text, "solution.c:");
    if (place && sscanf(place, "solution.c:%d", &line) == 1) {
        snprintf(reply + length, sizeof reply - length, "\n    at solution.c:%d", line);
    }
    fewest_reply(reply);
}

void fewest_watch_for_crashes(void) {
    __asan_set_error_report_callback(report);
#if defined(__GLIBC__) || defined(__APPLE__)
    // The sanitizer announces a signal on descriptor 2, which would pass for the solution's print.
    if (freopen("/dev/null", "w", stderr)) stderr = stdout;
#endif
}

#elif defined(FEWEST_SEARCH)

sigjmp_buf fewest_abandoned;

void fewest_run_dry(void) {
    fewest_reply("starved");
    siglongjmp(fewest_abandoned, 1);
}

static void trapped(int number) {
    fewest_reply("raised a trap");
    siglongjmp(fewest_abandoned, number);
}

// These come from checks, before any harm. Any other signal may mean that memory is spoilt.
void fewest_watch_for_crashes(void) {
#ifndef _WIN32
    signal(SIGILL, trapped);
    signal(SIGTRAP, trapped);
    signal(SIGFPE, trapped);
#endif
}

#else

void fewest_watch_for_crashes(void) {}

#endif
