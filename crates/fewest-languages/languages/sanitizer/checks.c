// Linked into a checked build of C or C++, and itself built with no sanitizer. It turns each fault
// into a reply with its cause and line, and looks at every read for a value that was never set.
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unwind.h>

#include "checks.h"

// The harness has these.
void fewest_reply(const char* text);
extern int fewest_choice[];
extern bool fewest_prints_at_once, fewest_has_loaded;

// The sanitizers have these. Not every toolchain installs their headers.
void __asan_get_shadow_mapping(size_t* scale, size_t* offset);
void* __asan_region_is_poisoned(const void* start, size_t bytes);
void __asan_report_error(void* pc, void* frame, void* stack, void* address, int is_write, size_t bytes);
const char* __asan_get_report_description(void);
void __sanitizer_symbolize_pc(void* pc, const char* format, char* text, size_t room);
int __sanitizer_install_malloc_and_free_hooks(void (*)(void*, size_t), void (*)(void*));
void __ubsan_get_current_report_data(const char** kind, const char** message, const char** file,
                                     unsigned* line, unsigned* column, char** address);

#define COUNT(array) (sizeof array / sizeof *array)
#define TEXT(macro) QUOTED(macro)
#define QUOTED(words) #words

// New memory is filled with this byte, as far as this size.
#define UNSET_BYTE 190
#define UNSET_WORD (UNSET_BYTE * 0x0101010101010101ULL)
#define FILLED_BYTES 1048576

const char* __asan_default_options(void) {
    return "log_path=sanitizer:detect_leaks=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:"
           "quarantine_size_mb=8:malloc_context_size=0:detect_stack_use_after_return=0:detect_odr_violation=0:"
           "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:verify_asan_link_order=0:allow_addr2line=1:"
           "malloc_fill_byte=" TEXT(UNSET_BYTE) ":max_malloc_fill_size=" TEXT(FILLED_BYTES);
}

// Finding the line

struct stack {
    char* calls[256];
    size_t depth;
};

static _Unwind_Reason_Code add_call(struct _Unwind_Context* context, void* found) {
    struct stack* stack = found;
    int is_interrupted = 0;
    // The symbolizer takes an address to be one that a call returns to, and steps back from it.
    char* address = (char*)_Unwind_GetIPInfo(context, &is_interrupted);
    stack->calls[stack->depth++] = address + is_interrupted;
    return stack->depth < COUNT(stack->calls) ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static const char* describe(void* address, const char* format) {
    static char text[1024];
    __sanitizer_symbolize_pc(address, format, text, sizeof text);
    return text;
}

// Or 0, if the address is not in the solution.
static int line_at(void* address) {
    const char* place = strstr(describe(address, "/%s:%l"), "/" FEWEST_SOURCE ":");
    return place ? atoi(strchr(place, ':') + 1) : 0;
}

static struct stack calls_so_far(void) {
    struct stack stack = {.depth = 0};
    _Unwind_Backtrace(add_call, &stack);
    return stack;
}

static int innermost_line(void) {
    struct stack stack = calls_so_far();
    int line = 0;
    for (size_t at = 0; at < stack.depth && !line; at++) line = line_at(stack.calls[at]);
    return line;
}

// Where the stack runs out differs from run to run, so this is the first line whose call repeats.
static int recursive_line(void) {
    struct stack stack = calls_so_far();
    int first = 0;
    for (size_t at = 0; at < stack.depth; at++) {
        size_t earlier = 0;
        for (size_t other = 0; other < at; other++) earlier += stack.calls[other] == stack.calls[at];
        int line = earlier == 1 ? line_at(stack.calls[at]) : 0;
        if (line && (!first || line < first)) first = line;
    }
    return first;
}

// Naming the cause

static const char BAD_INDEX[] = "an index is out of range";
static const char NEVER_SET[] = "a variable or an element is read before it was given a value";
static const char NO_RETURN[] = "a function reached its end without a return";
static const char BY_ZERO[] = "a division or remainder by zero";
static const char BAD_POINTER[] = "a pointer is null or invalid, or an index is far out of range";

// By a part of the name that a sanitizer has for the fault.
static const char* const CAUSES[][2] = {
    {"signed-integer-overflow", "signed overflow: the result does not fit its type"},
    {"divide-by-zero", BY_ZERO},
    {"shift", "a shift by a negative number, or by as many bits as the type has or more"},
    {"missing-return", NO_RETURN},
    {"-load", NEVER_SET},
    {"bounds", BAD_INDEX},
    {"overflow", BAD_INDEX},
    {"underflow", BAD_INDEX},
    {"use-after", "memory is used after it was freed, or after its block ended"},
    {"double-free", "memory is freed twice; the judge frees the arguments itself"},
    {"bad-free", "memory is freed that did not come from `malloc` or `new`"},
    {"overlap", "memory is copied onto itself, which only `memmove` may do"},
    {"size", "far too much memory is asked for, as by a negative size"},
    {"", BAD_POINTER},
};

static const char* cause_of(const char* fault) {
    size_t at = 0;
    while (!strstr(fault, CAUSES[at][0])) at++;
    return CAUSES[at][1];
}

__attribute__((noreturn)) static void end_with(const char* reply) {
    fewest_reply(reply);
    _Exit(0);
}

__attribute__((noreturn)) static void reply_at(const char* word, const char* cause, int line) {
    static char reply[1000];
    snprintf(reply, sizeof reply, line ? "%s %s\n    at " FEWEST_SOURCE ":%d" : "%s %s", word, cause, line);
    end_with(reply);
}

__attribute__((noreturn)) static void fail_at(const char* cause, int line) { reply_at("crash", cause, line); }

// Fuel, if the judge has set any, bounds the work in a way that is the same on every machine.
static inline void burn(size_t steps) {
    if (fewest_choice[0] == 0) return;
    if (steps < (size_t)fewest_choice[0]) {
        fewest_choice[0] -= steps;
    } else {
        fewest_choice[0] = 0;
        end_with("starved");
    }
}

// While the file loads, C++'s harness takes this signal, and may excuse a driver.
static void offer_to_excuse(void) {
    static bool has_offered;
    if (!fewest_has_loaded && !has_offered) has_offered = true, raise(SIGABRT);
}

// Finding a line takes longer than the rest of a crash, so it is left to the calls that are shown.
__attribute__((noreturn)) void fewest_fail(const char* cause) {
    offer_to_excuse();
    fewest_choice[0] = 0;
    fail_at(cause, fewest_prints_at_once ? innermost_line() : 0);
}

void fewest_fail_without_return(int line) { fail_at(NO_RETURN, line); }

// The C++ library's own checks come here.
void fewest_fail_condition(const char* condition) {
    fewest_fail(strstr(condition, "empty")  ? "an element is taken from a container that is empty"
                : strstr(condition, "size") ? BAD_INDEX
                                            : "a function of the library is given an argument that it does not allow");
}

void __asan_on_error(void) {
    const char* fault = __asan_get_report_description();
    if (strstr(fault, "out-of-memory")) end_with("memory");
    fewest_fail(cause_of(fault));
}

void __ubsan_on_report(void) {
    const char *fault, *message, *file;
    unsigned line, column;
    char* address;
    __ubsan_get_current_report_data(&fault, &message, &file, &line, &column, &address);
    if (fewest_has_loaded && strstr(file, FEWEST_SOURCE)) fail_at(cause_of(fault), line);
    fewest_fail(cause_of(fault));
}

static char* stack_top;

static void on_signal(int number, siginfo_t* signal, void* context) {
    (void)context;
    if (number == SIGABRT) fewest_fail("a failed assertion, or a call to abort");
    if (number == SIGFPE) fewest_fail(BY_ZERO);
    if (number == SIGILL || number == SIGTRAP) fewest_fail(BAD_INDEX);
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    if ((uintptr_t)stack_top - (uintptr_t)signal->si_addr > 2 * limit.rlim_cur) fewest_fail(BAD_POINTER);
    // This build takes more stack than the usual one, which therefore has to run out first.
    if (fewest_choice[0]) burn(fewest_choice[0]);
    if (calls_so_far().depth < COUNT(calls_so_far().calls)) fewest_fail("a local array is too large for the stack");
    int line = fewest_prints_at_once ? recursive_line() : 0;
    reply_at("fatal-overflow", "recursion that never ends, or is too deep for the stack", line);
}

// Watching memory

int fewest_take_turn(void) { return burn(1), 0; }

// A driver that reads from a file that is not there gets zeros, and so does nothing.
void fewest_mark_unset(const volatile void* start, size_t bytes) {
    if (bytes > FILLED_BYTES) bytes = FILLED_BYTES;
    burn(bytes / 64);
    memset((void*)start, fewest_has_loaded ? UNSET_BYTE : 0, bytes);
}

// Such as `Node::Node(Node const&)`, which the compiler writes, and which copies unset members too.
static bool is_copying(const char* function) {
    const char *parameters = strrchr(function, '('), *name = parameters;
    if (!parameters) return false;
    while (name > function && name[-1] != ':') name--;
    char as_parameter[200];
    snprintf(as_parameter, sizeof as_parameter, "%.*s&&)", (int)(parameters - name), name);
    if (strstr(function, "operator=(") || strstr(parameters, as_parameter)) return true;
    snprintf(as_parameter, sizeof as_parameter, "%.*s const&)", (int)(parameters - name), name);
    return strstr(parameters, as_parameter);
}

// Clang passes and returns a small struct as numbers, and puts those reads at the call or the `return`.
static bool is_passing(void* reader) {
#ifdef __clang__
    int line = 0, column = 0, letter = 0;
    sscanf(describe(reader, "%l %c"), "%d %d", &line, &column);
    FILE* source = fopen(FEWEST_SOURCE, "r");
    if (!source) return false;
    while (line > 1 && (letter = fgetc(source)) != EOF) line -= letter == '\n';
    fseek(source, column - 1, SEEK_CUR);
    char word[100] = "", next = 0;
    if (fscanf(source, "%99[A-Za-z0-9_:]", word) == EOF || fscanf(source, " %c", &next) != 1) next = 0;
    fclose(source);
    return *word ? next == '(' || strcmp(word, "return") == 0 : next == '}';
#else
    (void)reader;
    return false;
#endif
}

static bool is_comparing_or_adding(void* reader) {
    const char* file = describe(reader, "%s");
    if (!strstr(file, "stl_algo") && !strstr(file, "__algorithm") && !strstr(file, "numeric")) return false;
    const char* function = describe(reader, "%f");
    return strstr(function, "max") || strstr(function, "min") || strstr(function, "less") || strstr(function, "accumulate");
}

// Containers move unset values about, and `vector<bool>` sets one bit of an unset word. So a read
// counts only in the solution, or in an algorithm such as `max`.
__attribute__((noinline)) static void on_unset_read(void* reader) {
    static void* harmless[256];
    void** known = &harmless[(uintptr_t)reader % COUNT(harmless)];
    if (*known == reader) return;
    int fuel = fewest_choice[0];
    fewest_choice[0] = 0;
    bool is_use = line_at(reader) ? !is_copying(describe(reader, "%f")) && !is_passing(reader) : is_comparing_or_adding(reader);
    if (is_use) fewest_fail(NEVER_SET);
    *known = reader;
    fewest_choice[0] = fuel;
}

__attribute__((noinline)) static void check_range(const void* start, size_t bytes, bool is_write) {
    void* bad = __asan_region_is_poisoned(start, bytes);
    void* frame = __builtin_frame_address(0);
    if (bad) __asan_report_error(__builtin_return_address(0), frame, frame, bad, is_write, 1);
}

static size_t shadow_scale, shadow_offset;

// A shadow byte of 0 says that all of its bytes may be used, and one of n that the first n may.
static inline void check(const void* start, size_t bytes, bool is_write) {
    burn(1);
    signed char shadow = *(signed char*)(((uintptr_t)start >> shadow_scale) + shadow_offset);
    if (shadow && (int)(((uintptr_t)start & 7) + bytes) > shadow) check_range(start, bytes, is_write);
}

// The compiler calls these before each read and write. Clang is told their prefix.
#ifdef __clang__
#define HOOK(name) fewest_##name
void* fewest_memcpy(void* to, const void* from, size_t bytes) { return memmove(to, from, bytes); }
void* fewest_memmove(void* to, const void* from, size_t bytes) { return memmove(to, from, bytes); }
void* fewest_memset(void* to, int byte, size_t bytes) { return memset(to, byte, bytes); }
#else
#define HOOK(name) __asan_##name
#endif

// A `char` or a `short` is too likely to hold the unset value by right.
#define HOOKS(bytes, is_unset)                                      \
    void HOOK(store##bytes)(void* at) { check(at, bytes, true); }   \
    void HOOK(load##bytes)(void* at) {                              \
        check(at, bytes, false);                                    \
        if (is_unset) on_unset_read(__builtin_return_address(0));   \
    }
HOOKS(1, false)
HOOKS(2, false)
HOOKS(4, *(uint32_t*)at == (uint32_t)UNSET_WORD)
HOOKS(8, *(uint64_t*)at == UNSET_WORD)
void HOOK(load16)(void* at) { check_range(at, 16, false); }
void HOOK(store16)(void* at) { check_range(at, 16, true); }
void HOOK(loadN)(void* at, size_t bytes) { check_range(at, bytes, false); }
void HOOK(storeN)(void* at, size_t bytes) { check_range(at, bytes, true); }

// Memory costs fuel too, so that the fuel ends before a leak reaches the limit on memory.
static void on_allocation(void* block, size_t bytes) { (void)block, burn(32 + bytes / 8); }
static void on_release(void* block) { (void)block; }

__attribute__((constructor(101))) static void start_checks(void) {
    __asan_get_shadow_mapping(&shadow_scale, &shadow_offset);
    __sanitizer_install_malloc_and_free_hooks(on_allocation, on_release);
    stack_top = __builtin_frame_address(0);
    static char spare_stack[1 << 20];
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    const struct sigaction action = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    const int numbers[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP};
    for (size_t at = 0; at < COUNT(numbers); at++) sigaction(numbers[at], &action, NULL);
}
