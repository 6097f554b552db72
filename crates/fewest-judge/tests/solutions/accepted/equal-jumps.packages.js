import range from "lodash/range";
const { Stack } = require("@datastructures-js/stack");

class Deque extends Array {}

function minJumps(arr) {
    const order = new MaxPriorityQueue({ compare: (a, b) => b - a });
    for (const index of range(_.max([0, arr.length - 3]), arr.length)) order.enqueue(index);
    const ends = Stack.fromArray([Queue.fromArray(arr.slice(0, 1)).front(), arr[order.front()]]);
    return new Deque(arr.length).length === 1 ? 0 : ends.pop() === ends.pop() ? 1 : -1;
}
