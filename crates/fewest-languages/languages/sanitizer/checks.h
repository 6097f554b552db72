// What the marks in a checked solution stand for. marks.rs puts them in, and checks.c acts on them.
#ifdef __cplusplus
extern "C" {
#endif
void fewest_mark_unset(const volatile void* start, __SIZE_TYPE__ bytes);
int fewest_take_turn(void);
__attribute__((noreturn)) void fewest_fail_without_return(int line);
#ifdef __cplusplus
}

#define FEWEST_TURN (!__builtin_is_constant_evaluated() && fewest_take_turn())

// An object with a constructor has been set by it.
#define FEWEST_UNSET(variable, element) \
    (__builtin_is_constant_evaluated() || !std::is_trivially_default_constructible_v<std::remove_reference_t<decltype(element)>> \
         ? void() : fewest_mark_unset(__builtin_addressof(variable), sizeof variable), nullptr)
#else
#define FEWEST_TURN fewest_take_turn()
#define FEWEST_UNSET(variable, element) (fewest_mark_unset(&variable, sizeof variable), (void*)0)

// In C a function may end without a `return`, as long as its caller does not use the value.
__attribute__((unused)) static void* fewest_caller_left_empty;
__attribute__((unused)) static int fewest_line_of_end;
#define FEWEST_END (fewest_caller_left_empty = __builtin_frame_address(1), fewest_line_of_end = __LINE__)
#define FEWEST_USED(...) ({ \
    fewest_caller_left_empty = 0; \
    __auto_type fewest_value = __VA_ARGS__; \
    if (fewest_caller_left_empty == __builtin_frame_address(0)) fewest_fail_without_return(fewest_line_of_end); \
    fewest_value; })
#endif
