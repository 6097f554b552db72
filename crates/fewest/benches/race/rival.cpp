// The textbook solvers as a whole program: `rival PUZZLE < counted-input`.

#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
#include <vector>

using std::vector;

static vector<int> read_numbers(int count) {
    vector<int> numbers(count);
    for (int& number : numbers) std::cin >> number;
    return numbers;
}

// Queue search from position 0 to `last`. `moves` offers each position one move away.
template <class Moves>
static int search(int last, Moves moves) {
    if (last == 0) return 0;
    vector<char> seen(last + 1);
    std::queue<int> queue;
    auto offer = [&](int position) {
        if (position < 0 || position > last || seen[position]) return;
        seen[position] = true;
        queue.push(position);
    };
    offer(0);
    for (int level = 1; !queue.empty(); level++) {
        for (size_t left = queue.size(); left > 0; left--) {
            moves(queue.front(), offer);
            queue.pop();
            if (seen[last]) return level;
        }
    }
    return -1;
}

static int chutes(int side) {
    vector<int> cells(side * side);
    for (int height = side - 1; height >= 0; height--)
        for (int column = 0; column < side; column++)
            std::cin >> cells[height * side + (height % 2 ? side - 1 - column : column)];
    int last = side * side - 1;
    return search(last, [&](int from, auto offer) {
        for (int landing = from + 1; landing <= std::min(from + 6, last); landing++)
            offer(cells[landing] < 0 ? landing : cells[landing] - 1);
    });
}

static int value_jumps(int length) {
    vector<int> values = read_numbers(length);
    std::unordered_map<int, vector<int>> groups;
    for (int index = 0; index < length; index++) groups[values[index]].push_back(index);
    return search(length - 1, [&](int from, auto offer) {
        vector<int>& group = groups[values[from]];
        for (int member : group) offer(member);
        group.clear();
        offer(from - 1);
        offer(from + 1);
    });
}

static int range_jumps(int length) {
    vector<int> reaches = read_numbers(length);
    int jumps = 0, window_end = 0, farthest = 0;
    for (int index = 0; index < length - 1; index++) {
        farthest = std::max(farthest, index + reaches[index]);
        if (farthest >= length - 1) return jumps + 1;
        if (index < window_end) continue;
        if (farthest == index) return -1;
        jumps++;
        window_end = farthest;
    }
    return jumps;
}

int main(int, char** arguments) {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::string puzzle = arguments[1];
    int size;
    std::cin >> size;
    auto solve = puzzle == "chutes" ? chutes : puzzle == "value-jumps" ? value_jumps : range_jumps;
    std::cout << solve(size) << '\n';
}
