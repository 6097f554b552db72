"use strict";
class Solution {
    minJumps(arr) {
        this.seen ??= new Set([-1, 0]);
        const same = new Map(), order = new Queue(), heap = new MinPriorityQueue((pair) => pair[1]);
        arr.forEach((_, i) => order.enqueue(i));
        while (!order.isEmpty()) {
            const i = order.dequeue();
            same.has(arr[i]) ? same.get(arr[i]).push(i) : same.set(arr[i], [i]);
        }
        heap.enqueue([0, 0]);
        for (;;) {
            const [at, steps] = heap.dequeue();
            if (at === arr.length - 1) return BigInt(steps);
            for (const to of [at - 1, at + 1].concat(same.get(arr[at]) ?? []))
                if (!this.seen.has(to)) { this.seen.add(to); heap.enqueue([to, steps + 1]); }
            same.delete(arr[at]);
        }
    }
}
