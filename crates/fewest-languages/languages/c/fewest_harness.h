// What a solution has without an include, and what the glue calls. harness.c has the rest.
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <setjmp.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define sigjmp_buf jmp_buf
#define sigsetjmp(place, saves_mask) setjmp(place)
#define siglongjmp longjmp
#endif

enum fewest_lone { FEWEST_INT, FEWEST_LONG, FEWEST_BOOL, FEWEST_CHAR, FEWEST_STRING };

// An argument or an answer.
struct fewest_value {
    void* data;
    int size;
    void* widths;
    long long number;
};

extern struct fewest_value fewest_answer;
extern int fewest_choice[4096];
extern sigjmp_buf fewest_abandoned;

void fewest_reply(const char* text);
void fewest_serve(void);
bool fewest_is_wanted(const char* entry);
void fewest_await_request(void);
void fewest_start_clock(void);

// A type is a lone value, and the number of lists round it.
struct fewest_value fewest_take(enum fewest_lone, int);
void fewest_give_number(enum fewest_lone, int, long long), fewest_give_data(enum fewest_lone, int, const void*);

#ifdef FEWEST_SEARCH
// In a search for the faulty line, a call that has been given up on comes back here.
#define FEWEST_NEXT_CALL !sigsetjmp(fewest_abandoned, 1)
void fewest_run_dry(void);
static void fewest_tick(void) {
    if (--fewest_choice[0] < 0) fewest_run_dry();
}
void fewest_tell(int site, long long value);
// It takes only a number, so the compiler refuses any other probe, and that is left out.
#define fewest_see(site, value) ({ __auto_type fewest_seen = (value); fewest_tell(site, fewest_seen * 1); fewest_seen; })
#else
#define FEWEST_NEXT_CALL true
#endif

#ifdef FEWEST_CHECKED
#include "checks.h"
#else
#define FEWEST_USED(call) call
#endif

#ifdef FEWEST_TRACED
// A pointer does not say how many elements it points at, so trace.h keeps a list of blocks.
void* fewest_reallocate(void* old, size_t bytes);
void fewest_release(void* block);
#define malloc(bytes) fewest_reallocate(NULL, bytes)
#define calloc(count, size) ({ size_t fewest_bytes = (size_t)(count) * (size); memset(malloc(fewest_bytes), 0, fewest_bytes); })
#define realloc fewest_reallocate
#define free fewest_release
#endif
