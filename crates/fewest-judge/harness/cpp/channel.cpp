// The harness's system calls. They are compiled apart, because <unistd.h> would
// take names such as `link` and `pipe` away from the solution.
#include <time.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <new>

namespace fewest_harness {

static pid_t harness_pid;

[[noreturn]] void quit() { _exit(0); }

void reply(const char* text) {
    // A fork of the solution may have returned as well.
    if (getpid() != harness_pid) quit();
    std::fflush(stdout);
    if (write(4, text, std::strlen(text) + 1) < 0) quit();
}

[[noreturn]] static void report_exception() {
    char text[600] = "crash an exception was not caught";
    try {
        if (auto thrown = std::current_exception()) std::rethrow_exception(thrown);
    } catch (const std::bad_alloc&) {
        std::strcpy(text, "memory");
    } catch (const std::exception& error) {
        std::snprintf(text, sizeof text, "crash an exception was not caught: %s", error.what());
    } catch (...) {
    }
    reply(text);
    quit();
}

void start() {
    harness_pid = getpid();
    char text[32];
    std::snprintf(text, sizeof text, "pid %d", static_cast<int>(harness_pid));
    reply(text);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    std::set_terminate(report_exception);
#ifdef FEWEST_LOCATE
    // An abort makes the sanitizer write down the stack.
    std::set_terminate(std::abort);
    std::atexit(std::abort);
#endif
}

bool wanted(const char* entry) { return std::strcmp(entry, std::getenv("FEWEST_ENTRY")) == 0; }

void read_integers(int* into, int count) {
    char* bytes = reinterpret_cast<char*>(into);
    for (size_t at = 0, size = count * sizeof(int); at < size;) {
        ssize_t got = read(3, bytes + at, size - at);
        if (got <= 0) quit();
        at += got;
    }
}

long long cpu_nanoseconds() {
    timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1'000'000'000LL + now.tv_nsec;
}

}  // namespace fewest_harness

// Never runs, and neither does a `main` in the solution, which replaces it: the
// harness serves from the last static initialiser.
__attribute__((weak)) int main() {}
