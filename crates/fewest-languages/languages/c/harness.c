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
    while (lent_count > 0) free(lent[--lent_count]);
    int header[2];
    if (fread(header, sizeof header, 1, requests) != 1) _Exit(0);
    size_t count = header[1];
    next = words = realloc(words, (count + 1) * sizeof(int));
    if (fread(words, sizeof(int), count, requests) != count) _Exit(0);
    if (header[0] & 2) {
        if (header[0] & 4) {
            fprintf(replies, "fuel %d", fewest_choice[0]);
            end_reply();
        }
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

static long long take_number(enum fewest_lone lone) {
    int low = *next++;
    return lone == FEWEST_LONG ? *next++ * (1LL << 32) + (unsigned)low : low;
}

struct fewest_value fewest_take(enum fewest_lone lone, int lists) {
    if (lists == 0 && lone != FEWEST_STRING) return (struct fewest_value){.number = take_number(lone)};
    int size = *next++;
    if (lists > (lone != FEWEST_STRING)) {
        void** rows = lend(size * sizeof *rows);
        int* widths = lend(size * sizeof *widths);
        for (int at = 0; at < size; at++) {
            struct fewest_value row = fewest_take(lone, lists - 1);
            rows[at] = row.data;
            widths[at] = row.size;
        }
        return (struct fewest_value){rows, size, widths};
    }
    size_t each = lone == FEWEST_INT ? sizeof(int) : lone == FEWEST_LONG ? sizeof(long long) : 1;
    char* items = lend(size * each + (lone == FEWEST_STRING));
    for (int at = 0; at < size; at++) {
        long long number = take_number(lone);
        if (lone == FEWEST_INT) ((int*)items)[at] = number;
        else if (lone == FEWEST_LONG) ((long long*)items)[at] = number;
        else items[at] = number;
    }
    if (lone == FEWEST_STRING) items[size] = 0;
    return (struct fewest_value){items, size};
}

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

static void put_number(enum fewest_lone lone, long long number) {
    if (lone == FEWEST_BOOL) put(number ? "true" : "false");
    else if (lone == FEWEST_CHAR) put_string((unsigned char[]){number, 0});
    else put("%lld", number);
}

static void put_data(enum fewest_lone lone, int lists, const void* data, int size) {
    if (lists == 0) return put_string(data);
    put("[");
    for (int at = 0; at < size; at++) {
        if (at) put(",");
        if (lists > (lone != FEWEST_STRING)) {
            int width = lists == 2 ? ((int*)fewest_answer.widths)[at] : 0;
            put_data(lone, lists - 1, ((void* const*)data)[at], width);
        } else if (lone == FEWEST_INT) put_number(lone, ((const int*)data)[at]);
        else if (lone == FEWEST_LONG) put_number(lone, ((const long long*)data)[at]);
        else put_number(lone, ((const char*)data)[at]);
    }
    put("]");
}

static void start_answer(void) {
    answer_length = 0;
    put("ok %lld ", cpu_nanoseconds() - started);
}

void fewest_give_number(enum fewest_lone lone, int lists, long long number) {
    (void)lists;
    start_answer();
    put_number(lone, number);
    fewest_reply(answer);
}

void fewest_give_data(enum fewest_lone lone, int lists, const void* data) {
    start_answer();
    put_data(lone, lists, data, fewest_answer.size);
    fewest_reply(answer);
}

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
