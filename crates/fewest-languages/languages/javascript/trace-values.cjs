// A variable's value as JSON. None of the solution's own code runs for it: no getter, no proxy's
// trap, and no iterator but the built-in ones.

const { types } = require("node:util");

const MORE = "…";
const CUT = `"${MORE}"`;
const UNESCAPED = /^[ !#-[\]-~]*$/;
const SURROGATE = /[\ud800-\udfff]/;
const { stringify } = JSON;
const { entries } = Map.prototype;
const { values } = Set.prototype;
const TYPED_LENGTH = Object.getOwnPropertyDescriptor(
  Object.getPrototypeOf(Int8Array.prototype),
  "length",
).get;

const own = (object, key) =>
  Object.getOwnPropertyDescriptor(object, key)?.value;

function fields(object) {
  const found = [];
  for (const name of Object.keys(object)) {
    const item = own(object, name);
    if (typeof item !== "function") found.push([name, item]);
  }
  return found;
}

/** Neither a function nor a module, and given a value by now. */
function isData(value) {
  if (value === undefined || typeof value === "function") return false;
  if (typeof value !== "object") return true;
  if (Array.isArray(value) || types.isSet(value) || types.isMap(value))
    return true;
  const modules = Object.values(require.cache).map((it) => it.exports);
  return !modules.includes(value) && !BUILT_IN.has(value);
}

const BUILT_IN = new Set([
  globalThis,
  process,
  ...["fs", "path", "readline", "util"].map((name) => require(`node:${name}`)),
]);

/** Whether it is one of the containers that the judge offers, and not a subclass of one. */
function isOffered(object) {
  const prototype = Object.getPrototypeOf(object);
  const kind = prototype && own(prototype, "constructor");
  const offers = ({ id, exports }) =>
    id.includes("@datastructures-js") && own(exports, kind.name) === kind;
  return (
    typeof kind === "function" && Object.values(require.cache).some(offers)
  );
}

// What one variable has left, and the most that one collection or string may take of it.
let [room, elements] = [0, 0];

const isFull = (count) => count === elements || room <= 0;

function sequence(items, levels) {
  let [shown, count] = ["[", 0];
  for (const item of items) {
    if (count > 0) shown += ",";
    if (isFull(count++)) return `${shown}${CUT}]`;
    shown += of(item, levels);
  }
  return `${shown}]`;
}

function elementsOf(array, length, levels) {
  let shown = "[";
  for (let at = 0; at < length; at++) {
    if (at > 0) shown += ",";
    if (isFull(at)) return `${shown}${CUT}]`;
    shown += of(array[at], levels);
  }
  return `${shown}]`;
}

function mapping(pairs, levels) {
  let shown = "{";
  let count = 0;
  for (const pair of pairs) {
    if (count > 0) shown += ",";
    if (isFull(count++)) return `${shown}${CUT}:${CUT}}`;
    const key = pair[0];
    const name = of(key, levels);
    const isText = typeof key === "string" || name.startsWith('"');
    shown += `${isText ? name : stringify(name)}:${of(pair[1], levels)}`;
  }
  return `${shown}}`;
}

function text(letters) {
  const kept = letters.length > elements ? letters.slice(0, elements) : letters;
  room -= kept.length >> 3;
  if (kept === letters && UNESCAPED.test(kept)) return `"${kept}"`;
  // Half of a surrogate pair is not valid in JSON.
  const whole = SURROGATE.test(kept) ? Buffer.from(kept).toString() : kept;
  return stringify(kept === letters ? whole : whole + MORE);
}

function container(value, levels) {
  if (types.isProxy(value)) return '"<Proxy>"';
  if (Array.isArray(value)) return elementsOf(value, value.length, levels);
  // Each of the questions below is a call into Node, and a queue may hold hundreds of these.
  if (Object.getPrototypeOf(value) === Object.prototype)
    return mapping(fields(value), levels);
  if (types.isTypedArray(value)) {
    return elementsOf(value, TYPED_LENGTH.call(value), levels);
  }
  if (types.isSet(value)) return sequence(values.call(value), levels);
  if (types.isMap(value)) return mapping(entries.call(value), levels);
  if (types.isGeneratorObject(value)) return '"<generator>"';
  if (types.isMapIterator(value) || types.isSetIterator(value))
    return '"<iterator>"';
  if (isOffered(value)) {
    // A heap's own `toArray` would call the solution's comparator.
    const inner = value._heap ?? value._nodes ?? value.toArray?.();
    if (inner) return container(inner, levels);
  }
  return mapping(fields(value), levels);
}

function of(value, levels) {
  room--;
  if (Number.isSafeInteger(value) || typeof value === "boolean")
    return `${value}`;
  if (typeof value === "string") return text(value);
  if (value === undefined || value === null) return "null";
  if (typeof value === "object")
    return levels === 0 ? CUT : container(value, levels - 1);
  if (typeof value !== "number" && typeof value !== "bigint")
    return `"<${typeof value}>"`;
  return Number.isSafeInteger(Number(value)) ? `${value}` : text(`${value}`);
}

/** The text is written directly, since a copy for `JSON.stringify` would cost more than it does. */
function snapshot(variable, mostElements, mostValues, nesting) {
  [room, elements] = [mostValues, mostElements];
  return of(variable, nesting);
}

module.exports = { isData, snapshot };
