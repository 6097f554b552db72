// The queues that online judges offer to JavaScript without an import.

class Deque {
  #items = new Map();
  #head = 0;

  constructor(items = []) {
    for (const item of items) this.pushBack(item);
  }
  static fromArray(items) {
    return new this(items);
  }
  size() {
    return this.#items.size;
  }
  isEmpty() {
    return this.size() === 0;
  }
  front() {
    return this.#items.get(this.#head) ?? null;
  }
  back() {
    return this.#items.get(this.#head + this.size() - 1) ?? null;
  }
  pushFront(item) {
    this.#items.set(--this.#head, item);
    return this;
  }
  pushBack(item) {
    this.#items.set(this.#head + this.size(), item);
    return this;
  }
  popFront() {
    const item = this.front();
    this.#items.delete(this.#head++);
    return item;
  }
  popBack() {
    const item = this.back();
    this.#items.delete(this.#head + this.size() - 1);
    return item;
  }
  clear() {
    this.#items.clear();
  }
  toArray() {
    const length = this.size();
    return Array.from({ length }, (_, at) => this.#items.get(this.#head + at));
  }
}

class Queue extends Deque {}
Queue.prototype.enqueue = Queue.prototype.push = Deque.prototype.pushBack;
Queue.prototype.dequeue = Queue.prototype.pop = Deque.prototype.popFront;

/** A binary heap. The item that `compare` sorts first leaves first. */
class PriorityQueue {
  #heap = [];
  #compare;

  constructor(compare, items = []) {
    this.#compare = compare;
    for (const item of items) this.enqueue(item);
  }
  size() {
    return this.#heap.length;
  }
  isEmpty() {
    return this.size() === 0;
  }
  front() {
    return this.#heap[0] ?? null;
  }
  enqueue(item) {
    const heap = this.#heap;
    let at = heap.length;
    while (at > 0 && this.#compare(heap[(at - 1) >> 1], item) > 0) {
      heap[at] = heap[(at - 1) >> 1];
      at = (at - 1) >> 1;
    }
    heap[at] = item;
    return this;
  }
  dequeue() {
    const heap = this.#heap;
    const first = this.front();
    const item = heap.pop();
    if (heap.length === 0) return first;
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      const hasRight = child + 1 < heap.length;
      if (hasRight && this.#compare(heap[child], heap[child + 1]) > 0) child++;
      if (this.#compare(item, heap[child]) <= 0) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = item;
    return first;
  }
}
PriorityQueue.prototype.push = PriorityQueue.prototype.enqueue;
PriorityQueue.prototype.pop = PriorityQueue.prototype.dequeue;

class MinPriorityQueue extends PriorityQueue {
  constructor(key = (item) => item) {
    super((left, right) => key(left) - key(right));
  }
}

class MaxPriorityQueue extends PriorityQueue {
  constructor(key = (item) => item) {
    super((left, right) => key(right) - key(left));
  }
}

module.exports = {
  Deque,
  Queue,
  PriorityQueue,
  MinPriorityQueue,
  MaxPriorityQueue,
};
