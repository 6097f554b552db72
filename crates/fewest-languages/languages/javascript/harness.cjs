// Serves calls to the function in the solution. protocol.rs has the protocol.

const fs = require("node:fs");
const path = require("node:path");
const { Writable } = require("node:stream");
const { inspect } = require("node:util");
const vm = require("node:vm");
const { SOURCE, asScript, offerGlobals, scopeOf } = require("./modules.cjs");

const TYPES = process.env.FEWEST_TYPES.split(" ");
const RETURNS_INTEGER = ["int", "long"].includes(process.env.FEWEST_RETURNS);
const OFFERS_LENGTH = TYPES.length === 1 && /string|\[/.test(TYPES[0]);
const REQUESTS = fs.openSync(process.env.FEWEST_REQUESTS, "r");
const REPLIES = fs.openSync(process.env.FEWEST_REPLIES, "w");

const HAS_FINE_CPU_CLOCK = process.platform !== "win32";

/** In words of a request. */
const TINY_CALL = 8;
const LARGE_CALL = 20_000;

const LEFT_OUT = -(2 ** 31);

const search = fs.existsSync("search.cjs") ? require("./search.cjs") : null;
search?.offerProbe(reply);
const trace = fs.existsSync("trace.cjs") ? require("./trace.cjs") : null;
trace?.offer(reply);

const collectGarbage = globalThis.gc;

class EarlyExit extends Error {}

function reply(text) {
  fs.writeFileSync(REPLIES, `${text.replaceAll("\0", "")}\0`);
}

function report(error) {
  if (search && error === search.OUT_OF_FUEL) return reply("starved");
  const summary = error instanceof Error ? String(error) : inspect(error);
  const exhausted = /maximum size exceeded|allocation failed/;
  if (error instanceof RangeError && exhausted.test(summary)) {
    return reply("memory");
  }
  const frames = String(error?.stack)
    .split("\n")
    .filter((line) => /^\s+at /.test(line) && line.includes(SOURCE));
  const how = /^RangeError: Maximum call stack/.test(summary)
    ? "overflowed"
    : "raised";
  reply([`${how} ${summary.slice(0, 500)}`, ...frames.slice(0, 5)].join("\n"));
}

function prepareGlobals() {
  // Node queues writes to a full pipe for the event loop, which never runs here.
  const prints = new Writable({
    write(chunk, _encoding, done) {
      fs.writeSync(2, chunk);
      done();
    },
  });
  Object.defineProperty(process, "stdout", { value: prints });
  Object.defineProperty(process, "stderr", { value: prints });
  process.exit = () => {
    throw new EarlyExit("process.exit() was called");
  };
  const module = { exports: {} };
  const folder = process.env.FEWEST_BESIDE || process.cwd();
  Object.assign(globalThis, scopeOf(path.join(folder, SOURCE), module));
  offerGlobals();
  if (process.execArgv.includes("--jitless")) searchStepByStep();
}

/** Node's own searches of an array are vector code, which no flag turns off. */
function searchStepByStep() {
  const { includes, indexOf } = Array.prototype;
  const walk = (array, sought, from = 0) => {
    let at = from < 0 ? array.length + from : from;
    while (at < array.length && array[at] !== sought) at++;
    return Math.max(at, 0);
  };
  Array.prototype.indexOf = function (sought, from) {
    return indexOf.call(this, sought, walk(this, sought, from));
  };
  Array.prototype.includes = function (sought, from) {
    const start = Number.isNaN(sought) ? from : walk(this, sought, from);
    return includes.call(this, sought, start);
  };
}

/** Runs the file's top level, and returns the error that ended a driver there. */
function load(script, source) {
  try {
    script.runInThisContext({ displayErrors: false });
  } catch (error) {
    // A driver below the function may exit, want a test runner or a file, or trip over an empty input.
    const readsInput = /\b(stdin|readFileSync|readline|prompt)\b/i.test(source);
    const gaveUp =
      error instanceof EarlyExit ||
      error?.code === "ERR_ASSERTION" ||
      error?.syscall !== undefined ||
      /^(describe|test|it) is not defined/.test(error?.message);
    if (readsInput || gaveUp) return error;
    throw error;
  }
}

function declared(name, lookUp) {
  try {
    return lookUp(name);
  } catch {
    return undefined;
  }
}

/** The entry point takes an integer after the exercise's one argument. */
let hasSpare = false;

/** The entry point as a function of the list of arguments, if it is there. */
function find(name, source, lookUp = vm.runInThisContext) {
  const exported = globalThis.module.exports;
  const has = (owner) => typeof owner?.[name] === "function";
  // A method may be a field, which only an instance has.
  const mayHave = (owner) =>
    has(owner?.prototype) ||
    (typeof owner === "function" &&
      new RegExp(`^class\\b[^]*\\b${name}\\s*=[^=]`).test(String(owner)));
  const named = [...source.matchAll(/\b(?:class|function) +([A-Z][\w$]*)/g)];
  const whole = ["", name].includes(exported?.name) ? exported : undefined;
  const owners = [
    declared("Solution", lookUp) ?? exported?.Solution ?? exported,
    { [name]: declared(name, lookUp) },
    exported,
    { [name]: whole },
    ...named.map(([, other]) => declared(other, lookUp)),
  ];
  const makers = owners.flatMap((owner) =>
    mayHave(owner) ? [() => new owner(), () => owner] : [() => owner],
  );
  const isOwn = (make) => source.includes(String(make()[name]));
  const found = makers.filter((make) => has(make()));
  const make = found.find(isOwn) ?? found[0];
  if (!make) return undefined;
  hasSpare = OFFERS_LENGTH && make()[name].length > 1;
  return (data) => make()[name](...data);
}

const inbox = new Int32Array(1 << 16);
let [taken, filledBytes] = [0, 0];

function nextInteger() {
  if (4 * taken === filledBytes) {
    [taken, filledBytes] = [0, 0];
    do {
      const room = inbox.byteLength - filledBytes;
      const read = fs.readSync(REQUESTS, inbox, filledBytes, room, null);
      if (read === 0) process.kill(process.pid, "SIGKILL");
      filledBytes += read;
    } while (filledBytes % 4 !== 0);
  }
  return inbox[taken++];
}

/** Reads a request's header, and returns its number of words. */
function awaitRequest() {
  const [flags, words] = [nextInteger(), nextInteger()];
  if (!(flags & 2)) return words;
  if (flags & 4) reply(`fuel ${search.fuelLeft()}`);
  else (search ?? trace).choose(Array.from({ length: words }, nextInteger));
  return awaitRequest();
}

function decode(kind) {
  const first = nextInteger();
  if (kind === "int") return first;
  if (kind === "long") return nextInteger() * 2 ** 32 + (first >>> 0);
  if (kind === "char") return String.fromCharCode(first);
  if (kind === "bool") return first !== 0;
  const items = [];
  if (kind === "int[]" || kind === "string") {
    while (items.length < first) items.push(nextInteger());
  } else {
    while (items.length < first) items.push(decode(kind.slice(0, -2)));
  }
  return kind === "string" ? Buffer.from(items).toString("latin1") : items;
}

function asJson(value) {
  if (typeof value === "bigint") return String(value);
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  if (isList) return `[${Array.from(value, asJson)}]`;
  return JSON.stringify(value) ?? "null";
}

function describe(answer) {
  if (["number", "bigint"].includes(typeof answer)) return String(answer);
  const isList = Array.isArray(answer) || ArrayBuffer.isView(answer);
  if (!RETURNS_INTEGER && (isList || typeof answer === "string")) {
    return asJson(answer);
  }
  return inspect(answer, { maxArrayLength: 6 });
}

function serve(entry) {
  reply(hasSpare ? "ready optional" : "ready");
  const kinds = hasSpare ? [...TYPES, "int"] : TYPES;
  for (;;) {
    const words = awaitRequest();
    const data = kinds.map(decode);
    if (kinds !== TYPES && data[1] === LEFT_OUT) data.pop();
    if (words > LARGE_CALL) collectGarbage({ type: "minor" });
    try {
      // On a tiny input, reading the CPU clock would cost more than the call.
      const readsCpu = HAS_FINE_CPU_CLOCK && words > TINY_CALL;
      const before = readsCpu ? process.cpuUsage() : undefined;
      const start = performance.now();
      const answer = entry(data);
      let nanoseconds = (performance.now() - start) * 1e6;
      if (before) {
        // The one counts waiting for a core, the other Node's background threads.
        const { user, system } = process.cpuUsage(before);
        nanoseconds = Math.min(nanoseconds, (user + system) * 1e3);
      }
      reply(`ok ${Math.round(nanoseconds)} ${describe(answer)}`);
    } catch (error) {
      report(error);
    }
  }
}

function main() {
  reply(`pid ${process.pid}`);
  awaitRequest();
  const name = process.env.FEWEST_ENTRY;
  const source = fs.readFileSync(SOURCE, "utf8");
  let code, script;
  try {
    code = asScript(source);
    script = new vm.Script(code, { filename: SOURCE });
  } catch (error) {
    return reply(`syntax ${error.stack.split("\n    at ")[0].slice(0, 4000)}`);
  }
  try {
    prepareGlobals();
    const interruption = load(script, source);
    const entry = find(name, code);
    if (entry && interruption)
      reply(
        `event excused ${String(interruption).split("\n")[0].slice(0, 200)}`,
      );
    if (entry)
      serve(
        search?.follow(entry, (text, lookUp) => find(name, text, lookUp)) ??
          entry,
      );
    else if (interruption) report(interruption);
    else reply("missing");
  } catch (error) {
    report(error);
  }
}

main();
