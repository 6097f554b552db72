// The harness's system calls. They are compiled apart, because <unistd.h> would take names such
// as `link` and `pipe` away from the solution. They go through stdio, because a global of the
// solution's called `read` or `write` would take the place of those functions when linking.
// No template is used here: one that the solution shares costs the sanitizer its line numbers.
#include <time.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <new>

// What a search for the faulty line has chosen: the fuel, then the alternative at each site.
int fewest_choice[4096];

namespace fewest_harness {

static pid_t harness_pid;
static std::FILE *requests, *replies;
static int *words, *next;
static bool prints_at_once;

[[noreturn]] void quit() { std::_Exit(0); }

void reply(const char* text) {
    // A fork of the solution may have returned as well.
    if (getpid() != harness_pid) quit();
    std::fflush(stdout);
    std::fwrite(text, 1, std::strlen(text) + 1, replies);
    if (std::fflush(replies) != 0) quit();
}

bool await_request() {
    int header[2];
    if (std::fread(header, sizeof header, 1, requests) != 1) quit();
    size_t count = header[1];
    next = words = static_cast<int*>(std::realloc(words, (count + 1) * sizeof(int)));
    if (std::fread(words, sizeof(int), count, requests) != count) quit();
    if (header[0] & 2) {
        std::memcpy(fewest_choice, words, count * sizeof(int));
        return await_request();
    }
    if (bool shown = header[0] & 1; shown != prints_at_once) {
        static char buffer[BUFSIZ];
        std::setvbuf(stdout, shown ? nullptr : buffer, shown ? _IONBF : _IOFBF, sizeof buffer);
        prints_at_once = shown;
    }
    return prints_at_once;
}

int next_word() { return *next++; }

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
    requests = std::fopen(std::getenv("FEWEST_REQUESTS"), "rb");
    replies = std::fopen(std::getenv("FEWEST_REPLIES"), "wb");
    char text[32];
    std::snprintf(text, sizeof text, "pid %d", static_cast<int>(harness_pid));
    reply(text);
    await_request();
    std::set_terminate(report_exception);
#ifdef FEWEST_LOCATE
    // An abort makes the sanitizer write down the stack.
    std::set_terminate(std::abort);
    std::atexit(std::abort);
#endif
}

bool wanted(const char* entry) { return std::strcmp(entry, std::getenv("FEWEST_ENTRY")) == 0; }

long long cpu_nanoseconds() {
    timespec now;
    clock_gettime(FEWEST_CLOCK, &now);
    return now.tv_sec * 1'000'000'000LL + now.tv_nsec;
}

}  // namespace fewest_harness

// Never runs, and neither does a `main` in the solution, which replaces it: the
// harness serves from the last static initialiser.
#ifdef _WIN32
// MinGW passes over a weak `main`, and has one of its own that calls this.
extern "C" int __stdcall WinMain(void*, void*, char*, int) { return 0; }
#else
__attribute__((weak)) int main() {}
#endif
