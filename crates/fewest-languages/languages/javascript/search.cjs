// Runs the edited solutions of a search for the faulty line. See protocol.rs.

const { inspect } = require("node:util");
const vm = require("node:vm");
const { asScript } = require("./modules.cjs");

const OUT_OF_FUEL = new Error("out of fuel");

const SHOWN_ITEMS = 16;

let fuel = 1 << 26;
let unloaded;

Error.stackTraceLimit = 0;

globalThis.fewestTick = () => {
  if (--fuel < 0) throw OUT_OF_FUEL;
};

function offerProbe(reply) {
  globalThis.fewestSee = (site, value) => {
    const isText = typeof value === "string";
    const length = isText || Array.isArray(value) ? value.length : 0;
    let text = "?";
    if (Object(value) !== value && !isText) text = String(value);
    else if (length <= SHOWN_ITEMS && (isText || Array.isArray(value)))
      text = inspect(value, { breakLength: Infinity, compact: true });
    reply(`event trace ${site} ${length} ${text.slice(0, 101)}`);
    return value;
  };
}

function choose(words) {
  fuel = words[0];
  if (words.length > 1) unloaded = Buffer.from(words.slice(1)).toString();
}

/** Each source gets a scope of its own, since a script cannot declare a name twice. */
function load(source, find) {
  const script = `${asScript(source)}\n;return (name) => eval(name);`;
  globalThis.module.exports = {};
  return find(script, vm.compileFunction(script)());
}

/** An entry point that calls whichever source was chosen last. */
function follow(first, find) {
  let loaded = first;
  return (data) => {
    if (unloaded) [loaded, unloaded] = [load(unloaded, find), undefined];
    return loaded(data);
  };
}

module.exports = {
  OUT_OF_FUEL,
  choose,
  follow,
  fuelLeft: () => fuel,
  offerProbe,
};
