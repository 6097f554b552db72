// Shows C++'s own kinds of value. None of the solution's code runs for it. trace.h has the rest.

namespace fewest_harness {
void reply(const char* text);
}
#define FEWEST_REPLY fewest_harness::reply
#include "trace.h"

void* operator new[](size_t bytes) { return fewest_reallocate(nullptr, bytes); }
void operator delete[](void* start) noexcept { fewest_release(start); }
void operator delete[](void* start, size_t) noexcept { fewest_release(start); }

struct FewestCall {
    fewest_call depth = fewest_enter();
    ~FewestCall() { fewest_leave(&depth); }
};

template <class T> void fewest_show(const T& value);

template <class T> void fewest_show_all(const T& items) {
    auto item = std::begin(items);
    for (size_t at = 0; fewest_item(at, item != std::end(items)); at++, ++item) fewest_show(*item);
}

template <class T, size_t... PLACES> void fewest_show_parts(const T& tuple, std::index_sequence<PLACES...>) {
    if (((fewest_item(PLACES, true) && (fewest_show(std::get<PLACES>(tuple)), true)) && ...)) fewest_item(sizeof...(PLACES), false);
}

template <class T> void fewest_show(const T& value) {
    if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::vector<bool>::const_reference>) {
        fewest_truth(value);
    } else if constexpr (std::is_same_v<T, char>) {
        fewest_letter(value);
    } else if constexpr (std::is_floating_point_v<T>) {
        fewest_real(value);
    } else if constexpr (std::is_unsigned_v<T>) {
        fewest_unsigned(value);
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        fewest_number(static_cast<long long>(value));
    } else if constexpr (std::is_same_v<T, std::string>) {
        fewest_letters(value.data(), value.size());
    } else if constexpr (std::is_pointer_v<T>) {
        fewest_put(value ? "\"<pointer>\"" : "null");
    } else if constexpr (requires { value.fewest_fields(); }) {
        value.fewest_fields();
    } else if constexpr (requires { typename T::mapped_type; value.begin(); }) {
        fewest_put("{\"\":");
        fewest_show_all(value);
        fewest_put("}");
    } else if constexpr (std::is_array_v<T> || requires { typename T::const_iterator; value.size(); } && !requires { typename T::traits_type; }) {
        fewest_show_all(value);
    } else if constexpr (requires { typename T::container_type; }) {
        struct Opened : T {
            static const auto& items(const T& adaptor) { return adaptor.*&Opened::c; }
        };
        fewest_show(Opened::items(value));
    } else if constexpr (requires { std::get<0>(value), std::tuple_size<T>::value; }) {
        fewest_show_parts(value, std::make_index_sequence<std::tuple_size_v<T>>());
    } else if constexpr (requires { value.to_ullong(); }) {
        for (size_t at = 0; fewest_item(at, at < value.size()); at++) fewest_truth(value[at]);
    } else if constexpr (requires { value.has_value(), *value; }) {
        value.has_value() ? fewest_show(*value) : fewest_put("null");
    } else if constexpr (requires { typename T::iterator_category; }) {
        fewest_put("\"<iterator>\"");
    } else {
        fewest_put("\"<object>\"");
    }
}
