// Serves calls to the function in solution.c. protocol.rs has the protocol.
// It goes through stdio, because a solution's own `read` or `write` would replace the system's.
#include <stdarg.h>
#include <time.h>
#include <unistd.h>

#include "fewest_harness.h"

struct fewest_value fewest_answer;
// What the judge has chosen: the fuel, then in a search the alternative at each site.
int fewest_choice[4096];
bool fewest_prints_at_once, fewest_has_loaded;

static pid_t harness_pid;
static FILE *requests, *replies;
static int *words, *next;
static long long started;

// The blocks of the current call's arguments. A solution may reorder the rows of its grid.
static void** lent;
static size_t lent_count, lent_room;

#ifdef FEWEST_TRACED
#undef realloc
#undef free
struct fewest_block {
    void* start;
    size_t bytes;
} fewest_blocks[4096];
int fewest_block_count;

static void forget(void* block) {
    for (int at = 0; at < fewest_block_count; at++) {
        if (fewest_blocks[at].start == block) fewest_blocks[at--] = fewest_blocks[--fewest_block_count];
    }
}

void* fewest_reallocate(void* old, size_t bytes) {
    forget(old);
    void* block = realloc(old, bytes);
    if (fewest_block_count < 4096) fewest_blocks[fewest_block_count++] = (struct fewest_block){block, bytes};
    return block;
}

void fewest_release(void* block) {
    forget(block);
    free(block);
}
#define RELEASE fewest_release
#else
#define RELEASE free
#endif

static void end_reply(void) {
    // A fork of the solution may have returned as well.
    if (getpid() != harness_pid) _Exit(0);
    fflush(stdout);
    fputc(0, replies);
    if (fflush(replies) != 0) _Exit(0);
}

void fewest_reply(const char* text) {
    fputs(text, replies);
    end_reply();
}

void fewest_await_request(void) {
    while (lent_count > 0) RELEASE(lent[--lent_count]);
    int header[2];
    if (fread(header, sizeof header, 1, requests) != 1) _Exit(0);
    size_t count = header[1];
    next = words = realloc(words, (count + 1) * sizeof(int));
    if (fread(words, sizeof(int), count, requests) != count) _Exit(0);
    if (header[0] & 2) {
        memcpy(fewest_choice, words, count * sizeof(int));
        return fewest_await_request();
    }
    static char buffer[BUFSIZ];
    if ((header[0] & 1) != fewest_prints_at_once) {
        bool at_once = fewest_prints_at_once = !fewest_prints_at_once;
        setvbuf(stdout, at_once ? NULL : buffer, at_once ? _IONBF : _IOFBF, sizeof buffer);
    }
    fewest_answer = (struct fewest_value){0};
}

bool fewest_is_wanted(const char* entry) {
    if (strcmp(entry, getenv("FEWEST_ENTRY")) != 0) return false;
    fewest_reply("ready");
    return true;
}

// Each block is of just its size, so that the sanitizer sees a step past its end.
static void* lend(size_t bytes) {
    if (lent_count == lent_room) lent = realloc(lent, (lent_room = 2 * lent_room + 16) * sizeof *lent);
    return lent[lent_count++] = malloc(bytes);
}

struct fewest_value fewest_take_int(void) { return (struct fewest_value){.size = *next++}; }
struct fewest_value fewest_take_bool(void) { return fewest_take_int(); }

struct fewest_value fewest_take_string(void) {
    int size = *next++;
    char* letters = lend(size + 1);
    for (int at = 0; at < size; at++) letters[at] = *next++;
    letters[size] = 0;
    return (struct fewest_value){letters, size};
}

struct fewest_value fewest_take_ints(void) {
    int size = *next++;
    void* items = memcpy(lend(size * sizeof(int)), next, size * sizeof(int));
    next += size;
    return (struct fewest_value){items, size};
}

static struct fewest_value take_rows(struct fewest_value (*take_row)(void)) {
    int size = *next++;
    void** rows = lend(size * sizeof *rows);
    int* widths = lend(size * sizeof *widths);
    for (int at = 0; at < size; at++) {
        struct fewest_value row = take_row();
        rows[at] = row.data;
        widths[at] = row.size;
    }
    return (struct fewest_value){rows, size, widths};
}

struct fewest_value fewest_take_strings(void) { return take_rows(fewest_take_string); }
struct fewest_value fewest_take_grid(void) { return take_rows(fewest_take_ints); }

static long long cpu_nanoseconds(void) {
    struct timespec now;
    clock_gettime(FEWEST_CLOCK, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

void fewest_start_clock(void) { started = cpu_nanoseconds(); }

// An answer is read whole before any of it is sent, since a bad pointer in it ends in a crash.
static char* answer;
static size_t answer_length, answer_room;

// No piece is longer than a 64-bit number and a word.
static void put(const char* format, ...) {
    enum { PIECE = 32 };
    if (answer_length + PIECE > answer_room) answer = realloc(answer, answer_room = 2 * answer_room + PIECE);
    va_list values;
    va_start(values, format);
    answer_length += vsnprintf(answer + answer_length, PIECE, format, values);
    va_end(values);
}

static void put_string(const unsigned char* letters) {
    if (!letters) return put("NULL");
    put("\"");
    for (; *letters; letters++) {
        bool is_plain = *letters >= ' ' && *letters != '"' && *letters != '\\';
        put(is_plain ? "%c" : "\\u%04x", *letters);
    }
    put("\"");
}

static void put_ints(const int* items, int size) {
    put("[");
    for (int at = 0; at < size; at++) put(at ? ",%d" : "%d", items[at]);
    put("]");
}

static void put_rows(const void* const* rows, bool are_strings) {
    put("[");
    for (int at = 0; at < fewest_answer.size; at++) {
        if (at) put(",");
        are_strings ? put_string(rows[at]) : put_ints(rows[at], ((int*)fewest_answer.widths)[at]);
    }
    put("]");
}

#define GIVE(word, Value, put_value)                  \
    void fewest_give_##word(Value value) {            \
        answer_length = 0;                            \
        put("ok %lld ", cpu_nanoseconds() - started); \
        put_value;                                    \
        fewest_reply(answer);                         \
    }
GIVE(int, long long, put("%lld", value))
GIVE(bool, long long, put(value ? "true" : "false"))
GIVE(string, const void*, put_string(value))
GIVE(ints, const void*, put_ints(value, fewest_answer.size))
GIVE(strings, const void*, put_rows(value, true))
GIVE(grid, const void*, put_rows(value, false))

int main(void) {
    harness_pid = getpid();
    requests = fopen(getenv("FEWEST_REQUESTS"), "rb");
    replies = fopen(getenv("FEWEST_REPLIES"), "wb");
    fprintf(replies, "pid %d", (int)harness_pid);
    end_reply();
    fewest_await_request();
    fewest_has_loaded = true;
    fewest_serve();
    fewest_reply("missing");
}
