// A variable's value as JSON. None of the solution's own code runs for it: no getter, no proxy's
// trap, and no iterator but the built-in ones.

const { types } = require("node:util");

const MORE = "…";
const SURROGATE = /[\ud800-\udfff]/;
const { entries } = Map.prototype;
const { values } = Set.prototype;
const TYPED_LENGTH = Object.getOwnPropertyDescriptor(
  Object.getPrototypeOf(Int8Array.prototype),
  "length",
).get;

const own = (object, key) =>
  Object.getOwnPropertyDescriptor(object, key)?.value;

function fields(object) {
  return Object.keys(object).map((name) => [name, own(object, name)]);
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

function snapshot(variable, elements, room, nesting) {
  const isFull = (count) => count === elements || room <= 0;

  function sequence(items, levels) {
    const shown = [];
    for (const item of items) {
      if (isFull(shown.length)) return [...shown, MORE];
      shown.push(of(item, levels));
    }
    return shown;
  }

  function elementsOf(array, length, levels) {
    const shown = [];
    for (let at = 0; at < length; at++) {
      if (isFull(at)) return [...shown, MORE];
      shown.push(of(array[at], levels));
    }
    return shown;
  }

  function mapping(pairs, levels) {
    const shown = Object.create(null);
    let count = 0;
    for (const [key, item] of pairs) {
      if (isFull(count++)) return Object.assign(shown, { [MORE]: MORE });
      const name = of(key, levels);
      shown[typeof name === "object" ? JSON.stringify(name) : name] = of(
        item,
        levels,
      );
    }
    return shown;
  }

  function text(letters) {
    const kept = letters.slice(0, elements);
    room -= kept.length >> 3;
    // Half of a surrogate pair is not valid in JSON.
    const whole = SURROGATE.test(kept) ? Buffer.from(kept).toString() : kept;
    return letters.length > elements ? whole + MORE : whole;
  }

  function container(value, levels) {
    if (types.isProxy(value)) return "<Proxy>";
    if (Array.isArray(value)) return elementsOf(value, value.length, levels);
    if (types.isTypedArray(value)) {
      return elementsOf(value, TYPED_LENGTH.call(value), levels);
    }
    if (types.isSet(value)) return sequence(values.call(value), levels);
    if (types.isMap(value)) return mapping(entries.call(value), levels);
    if (types.isGeneratorObject(value)) return "<generator>";
    if (types.isMapIterator(value) || types.isSetIterator(value))
      return "<iterator>";
    if (isOffered(value)) {
      // A heap's own `toArray` would call the solution's comparator.
      const inner = value._heap ?? value._nodes ?? value.toArray?.();
      if (inner) return container(inner, levels);
    }
    const isField = ([, item]) => typeof item !== "function";
    return mapping(fields(value).filter(isField), levels);
  }

  function of(value, levels) {
    room--;
    switch (typeof value) {
      case "undefined":
        return null;
      case "boolean":
        return value;
      case "number":
      case "bigint":
        return Number.isSafeInteger(Number(value))
          ? Number(value)
          : text(String(value));
      case "string":
        return text(value);
      case "object":
        return value && (levels === 0 ? MORE : container(value, levels - 1));
      default:
        return `<${typeof value}>`;
    }
  }

  return of(variable, nesting);
}

module.exports = { isData, snapshot };
