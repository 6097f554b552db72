// The harness's system calls. They are compiled apart, because <unistd.h> would take names such
// as `link` and `pipe` away from the solution. They go through stdio, because a global of the
// solution's called `read` or `write` would take the place of those functions when linking.
// No template is used here: one that the solution shares costs the sanitizer its line numbers.
#include <time.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <new>

// What the judge has chosen: the fuel, then in a search the alternative at each site.
int fewest_choice[4096];
bool fewest_prints_at_once, fewest_has_loaded;

extern "C" [[noreturn]] void fewest_fail(const char* cause);

namespace fewest_harness {

static pid_t harness_pid;
static std::FILE *requests, *replies;
static int *words, *next;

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
        if (header[0] & 4) {
            char text[32];
            std::snprintf(text, sizeof text, "fuel %d", fewest_choice[0]);
            reply(text);
        }
        std::memcpy(fewest_choice, words, count * sizeof(int));
        return await_request();
    }
    if (bool shown = header[0] & 1; shown != fewest_prints_at_once) {
        static char buffer[BUFSIZ];
        std::setvbuf(stdout, shown ? nullptr : buffer, shown ? _IONBF : _IOFBF, sizeof buffer);
        fewest_prints_at_once = shown;
    }
    return fewest_prints_at_once;
}

int next_word() { return *next++; }

void offer_all();

#ifndef _WIN32
// A driver is the code that runs as the file loads. These are what it may end with.
constexpr int DRIVER_SIGNALS[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL, SIGTRAP};
static struct sigaction usual_actions[NSIG];
#endif

static void restore_signals() {
#ifndef _WIN32
    for (int number : DRIVER_SIGNALS) sigaction(number, &usual_actions[number], nullptr);
#endif
}

[[noreturn]] void finish_loading() {
    fewest_has_loaded = true;
    restore_signals();
    offer_all();
    reply("missing");
    quit();
}

// The calls are served from where the driver failed, since there is no way back from there.
static void excuse_missing_file() {
    if (fewest_has_loaded || errno != ENOENT) return;
    reply("event excused it opens a file that is not there");
    finish_loading();
}

static void watch_driver() {
#ifndef _WIN32
    struct sigaction action = {};
    action.sa_flags = SA_NODEFER;
    action.sa_handler = [](int) { excuse_missing_file(), restore_signals(); };
    for (int number : DRIVER_SIGNALS) sigaction(number, &action, &usual_actions[number]);
#endif
}

[[noreturn]] static void crash(const char* cause) {
#ifdef FEWEST_CHECKED
    fewest_fail(cause);
#endif
    char text[700];
    std::snprintf(text, sizeof text, "crash %s", cause);
    reply(text);
    quit();
}

[[noreturn]] static void report_exception() {
    excuse_missing_file();
    char text[600] = "an exception was not caught";
    try {
        if (auto thrown = std::current_exception()) std::rethrow_exception(thrown);
    } catch (const std::bad_alloc&) {
        reply("memory");
        quit();
    } catch (const std::exception& error) {
        std::snprintf(text, sizeof text, "an exception was not caught: %s", error.what());
    } catch (...) {
    }
    crash(text);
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
    watch_driver();
}

bool wanted(const char* entry) { return std::strcmp(entry, std::getenv("FEWEST_ENTRY")) == 0; }

long long cpu_nanoseconds() {
    timespec now;
    clock_gettime(FEWEST_CLOCK, &now);
    return now.tv_sec * 1'000'000'000LL + now.tv_nsec;
}

}  // namespace fewest_harness

extern "C" void fewest_reply(const char* text) { fewest_harness::reply(text); }

#ifndef _WIN32
// The library's would destroy the solution's globals before a handler could excuse a driver.
extern "C" void exit(int status) {
    fewest_harness::excuse_missing_file();
    char text[80];
    std::snprintf(text, sizeof text, "the program ended before it returned an answer (exit status: %d)", status);
    fewest_harness::crash(text);
}
#endif

// Never runs, and neither does a `main` in the solution, which replaces it: the
// harness serves from the last static initialiser.
#ifdef _WIN32
// MinGW passes over a weak `main`, and has one of its own that calls this.
extern "C" int __stdcall WinMain(void*, void*, char*, int) { return 0; }
#else
__attribute__((weak)) int main() {}
#endif
