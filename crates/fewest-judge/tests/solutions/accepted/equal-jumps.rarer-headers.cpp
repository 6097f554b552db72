struct Salted {
    size_t operator()(int value) const {
        static const auto salt = mt19937(chrono::steady_clock::now().time_since_epoch().count())();
        return value ^ salt;
    }
};

auto minJumps(span<const int> arr) {
    return arr.size() == 1 ? 0 : unordered_set<int, Salted>{arr.front()}.contains(arr.back()) ? 1 : -1;
}
