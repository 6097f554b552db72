// What the steps of a traced solution call. recording.rs has the events.

const { isData, snapshot } = require("./trace-values.cjs");

const NOTHING = JSON.stringify("\0");

let [count, next, caps, wanted] = [0, 0, [], []];
let [depth, isFresh, text] = [0, false, ""];

function choose(words) {
  [caps, wanted] = [words.slice(2, 5), words.slice(5)];
  [count, next] = [0, 0];
}

function offer(reply) {
  const value = {
    enter() {
      isFresh = true;
      return depth++;
    },
    leave(call) {
      isFresh = false;
      depth = call;
    },
    at(call, site) {
      const isFirst = isFresh;
      isFresh = false;
      // A generator that has yielded has not left.
      depth = call + 1;
      if (count++ !== wanted[next]) return false;
      text = `event trace [${wanted[next++]},${site},${call},${isFirst}`;
      return true;
    },
    show(value) {
      text += `,${isData(value) ? snapshot(value, ...caps) : NOTHING}`;
    },
    send: () => reply(`${text}]`),
  };
  Object.defineProperty(globalThis, "fewestTrace", { value });
}

module.exports = { choose, offer };
