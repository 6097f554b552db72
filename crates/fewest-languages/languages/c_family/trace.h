// What the steps of a traced solution call, in C and in C++. recording.rs has the events.
// The file that includes it gives FEWEST_REPLY.

extern int fewest_choice[];
enum { FEWEST_COUNT, FEWEST_NEXT, FEWEST_ELEMENTS, FEWEST_VALUES, FEWEST_NESTING };

// A solution may have a macro called `int`.
typedef int fewest_call;

static int fewest_depth, fewest_room, fewest_levels;
static bool fewest_is_fresh;
static char fewest_text[1 << 21];
static size_t fewest_length;

// What tells how many elements a pointer points at.
static struct fewest_block {
    const char* start;
    size_t bytes;
    // Of the call whose array it is, or 0 if it was allocated.
    int depth;
} fewest_blocks[4096];
static int fewest_block_count, fewest_deepest_block;

static void fewest_forget(const void* start) {
    for (int at = 0; at < fewest_block_count; at++) {
        struct fewest_block* block = &fewest_blocks[at];
        if (block->start == start || block->depth > fewest_depth) fewest_blocks[at--] = fewest_blocks[--fewest_block_count];
    }
}

static void fewest_remember(const void* start, size_t bytes, int depth) {
    struct fewest_block block = {(const char*)start, bytes, depth};
    if (fewest_block_count < 4096) fewest_blocks[fewest_block_count++] = block;
    if (depth > fewest_deepest_block) fewest_deepest_block = depth;
}

void* fewest_reallocate(void* old, size_t bytes) {
    if (old) fewest_forget(old);
    void* start = __builtin_realloc(old, bytes);
    fewest_remember(start, bytes, 0);
    return start;
}

void fewest_release(void* start) {
    fewest_forget(start);
    __builtin_free(start);
}

// How many bytes there are from here on, or -1 if that is not known.
static long fewest_extent(const void* pointer) {
    for (int at = fewest_block_count; at-- > 0;) {
        size_t offset = (size_t)pointer - (size_t)fewest_blocks[at].start;
        if (offset < fewest_blocks[at].bytes || offset == 0) return (long)(fewest_blocks[at].bytes - offset);
    }
    return -1;
}

// Lets a function that is given the array show it.
static void fewest_lend(const void* array, size_t bytes) {
    if (fewest_extent(array) < 0) fewest_remember(array, bytes, fewest_depth);
}

static fewest_call fewest_enter(void) {
    fewest_is_fresh = true;
    return fewest_depth++;
}

static void fewest_leave(fewest_call* depth) {
    fewest_is_fresh = false;
    fewest_depth = *depth;
    if (fewest_deepest_block <= fewest_depth) return;
    fewest_deepest_block = fewest_depth;
    fewest_forget(NULL);
}

static void fewest_put(const char* text) {
    while (*text && fewest_length + 1 < sizeof fewest_text) fewest_text[fewest_length++] = *text++;
}

#define FEWEST_PRINT(...)                                   \
    do {                                                    \
        char fewest_part[96];                               \
        snprintf(fewest_part, sizeof fewest_part, __VA_ARGS__); \
        fewest_put(fewest_part);                            \
    } while (0)

static bool fewest_at(fewest_call depth, int site) {
    int* plan = fewest_choice;
    bool is_first = fewest_is_fresh;
    fewest_is_fresh = false;
    if (!plan[FEWEST_NEXT] || plan[FEWEST_COUNT]++ != plan[plan[FEWEST_NEXT]]) return false;
    fewest_length = 0;
    FEWEST_PRINT("event trace [%d,%d,%d,%s", plan[plan[FEWEST_NEXT]++], site, depth, is_first ? "true" : "false");
    return true;
}

static void fewest_begin(void) {
    fewest_put(",");
    fewest_room = fewest_choice[FEWEST_VALUES];
}

static void fewest_send(void) {
    fewest_put("]");
    fewest_text[fewest_length] = 0;
    FEWEST_REPLY(fewest_text);
}

// Writes what comes before an item of a list, or else the list's end.
static bool fewest_item(size_t at, bool is_there) {
    if (at == 0 && fewest_levels == fewest_choice[FEWEST_NESTING]) return fewest_put("\"\\u2026\""), false;
    fewest_levels += at == 0;
    fewest_put(at == 0 ? "[" : is_there ? "," : "");
    if (is_there && at < (size_t)fewest_choice[FEWEST_ELEMENTS] && --fewest_room > 0) return true;
    fewest_put(is_there ? "\"\\u2026\"]" : "]");
    fewest_levels--;
    return false;
}

// Whether it points into a block. If not, it has been shown.
static bool fewest_points(const void* pointer) {
    if (pointer && fewest_extent(pointer) >= 0) return true;
    fewest_put(pointer ? "\"<pointer>\"" : "null");
    return false;
}

static void fewest_letters(const char* letters, size_t count) {
    size_t most = (size_t)fewest_choice[FEWEST_ELEMENTS], at = 0;
    fewest_put("\"");
    for (; at < count && at < most; at++) {
        unsigned char letter = (unsigned char)letters[at];
        char plain[] = {letters[at], 0};
        if (letter < ' ' || letter == '"' || letter == '\\') FEWEST_PRINT("\\u%04x", letter);
        else fewest_put(plain);
    }
    fewest_room -= (int)(at / 8);
    fewest_put(count > most ? "\\u2026\"" : "\"");
}

// Shows an array of `char` as a string, unless it holds flags or counts.
static bool fewest_string(const char* letters, size_t bytes) {
    bool is_text = bytes > 0 && (*letters ? (unsigned char)*letters >= ' ' && *letters != -1 : bytes == 1);
    if (is_text) fewest_letters(letters, strnlen(letters, bytes));
    return is_text;
}

static void fewest_number(long long number) { FEWEST_PRINT("%lld", number); }
static void fewest_unsigned(unsigned long long number) { FEWEST_PRINT("%llu", number); }
static void fewest_real(double number) { FEWEST_PRINT("\"%.15g\"", number); }
static void fewest_truth(bool truth) { fewest_put(truth ? "true" : "false"); }

static void fewest_letter(char letter) {
    if (letter >= ' ') fewest_letters(&letter, 1);
    else fewest_number(letter);
}

#ifndef __cplusplus
#define fewest_show(value)                                                                                \
    _Generic((value), bool: fewest_truth, char: fewest_letter, float: fewest_real, double: fewest_real, \
        unsigned long: fewest_unsigned, unsigned long long: fewest_unsigned, default: fewest_number)(value)
#endif
