// Serves calls to the function in solution.cpp. src/session.rs has the protocol.
// This comes before the solution, whose macros therefore cannot touch it.
#include <bits/stdc++.h>

#ifdef FEWEST_LOCATE
extern "C" const char* __asan_default_options() {
    return "log_path=sanitizer:detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1";
}
#endif

namespace fewest_harness {

[[noreturn]] void quit();
void reply(const char* text);
void start();
bool wanted(const char* entry);
void read_integers(int* into, int count);
long long cpu_nanoseconds();

template <class Answer> std::string describe(const Answer& answer) {
    if constexpr (std::is_same_v<Answer, bool>) {
        return answer ? "true" : "false";
    } else if constexpr (std::is_arithmetic_v<Answer>) {
        return std::to_string(answer);
    } else {
        return "something that is not a number";
    }
}

template <class Cell> void fill(std::vector<Cell>& array, int, const std::vector<int>& cells) {
    array.assign(cells.begin(), cells.end());
}

template <class Cell>
void fill(std::vector<std::vector<Cell>>& grid, int side, const std::vector<int>& cells) {
    for (auto row = cells.begin(); row != cells.end(); row += side) grid.emplace_back(row, row + side);
}

template <class Data, class Call> [[noreturn]] void serve(Call call) {
    reply("ready");
    for (;;) {
        int header[2];
        read_integers(header, 2);
        std::vector<int> cells(header[1]);
        read_integers(cells.data(), header[1]);
        Data data;
        fill(data, header[0], cells);
        int length = data.size();

        std::string answer = "nothing";
        long long before = cpu_nanoseconds();
        if constexpr (std::is_void_v<decltype(call(data, length))>) {
            call(data, length);
        } else {
            answer = describe(call(data, length));
        }
        answer = "ok " + std::to_string(cpu_nanoseconds() - before) + " " + answer;
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
        std::cout.flush();
#endif
        reply(answer.c_str());
    }
}

// Serves `entry` if it takes `Data` in one of the usual ways, and returns if it does not.
template <class Data, class Entry> void serve_if_it_takes(Entry entry) {
    if constexpr (std::is_invocable_v<Entry, Data&>) {
        serve<Data>([=](Data& data, int&) { return entry(data); });
    } else if constexpr (std::is_invocable_v<Entry, Data>) {
        serve<Data>([=](Data& data, int&) { return entry(std::move(data)); });
    } else if constexpr (std::is_invocable_v<Entry, Data&, int&>) {
        serve<Data>([=](Data& data, int& length) { return entry(data, length); });
    } else if constexpr (std::is_invocable_v<Entry, typename Data::value_type*, int&>) {
        serve<Data>([=](Data& data, int& length) { return entry(data.data(), length); });
    }
}

template <bool grid, class Cell>
using Input = std::vector<std::conditional_t<grid, std::vector<Cell>, Cell>>;

template <bool grid, class Entry> void offer(Entry entry) {
    serve_if_it_takes<Input<grid, int>>(entry);
    serve_if_it_takes<Input<grid, long long>>(entry);
    serve_if_it_takes<Input<grid, long>>(entry);
}

// Puts off looking into `Class` until the call, where its absence is no error.
template <class Class, class...> struct Later {
    Class* object;
    Later() : object(new Class()) {}
    ~Later() { delete object; }
};

// Runs before the solution's own static initialisers, which may crash.
static const bool started = (start(), true);

}  // namespace fewest_harness

#define FEWEST_PASS static_cast<decltype(fewest_arguments)>(fewest_arguments)...
#define FEWEST_OFFER(grid, ...) \
    fewest_harness::offer<grid>([](auto&&... fewest_arguments) -> decltype(__VA_ARGS__) { return __VA_ARGS__; });
#define FEWEST_ENTRY(grid, name) \
    if (fewest_harness::wanted(#name)) { \
        FEWEST_OFFER(grid, fewest_harness::Later<Solution, decltype(fewest_arguments)...>().object->name(FEWEST_PASS)) \
        FEWEST_OFFER(grid, name(FEWEST_PASS)) \
    }

#ifndef FEWEST_PLAIN_NAMES
using namespace std;
#endif
