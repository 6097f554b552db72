// What a solution can import, and the names that it has without importing.

const fs = require("node:fs");
const { createRequire, isBuiltin } = require("node:module");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const vm = require("node:vm");

/** A language that compiles to JavaScript, line for line, brings its own. */
const dialect = fs.existsSync("dialect.cjs")
  ? require("./dialect.cjs")
  : {
      SOURCE: "solution.js",
      compile: (source) => source,
      resolve: (theirs, name) => theirs.resolve(name),
    };

const GLOBALS = {
  deque: ["Deque"],
  heap: ["Heap", "MinHeap", "MaxHeap"],
  "linked-list": ["LinkedList", "DoublyLinkedList"],
  "priority-queue": ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
  queue: ["Queue"],
  set: ["EnhancedSet"],
  stack: ["Stack"],
};

const lodash = () => require("lodash/lodash.min.js");

/** Loaded on first use, and gives way to the solution's own. */
function offerGlobal(name, load) {
  const set = (value) =>
    Object.defineProperty(globalThis, name, { value, writable: true })[name];
  const get = () => set(load());
  Object.defineProperty(globalThis, name, { configurable: true, get, set });
}

function offerGlobals() {
  offerGlobal("_", lodash);
  for (const [from, names] of Object.entries(GLOBALS)) {
    for (const name of names) {
      offerGlobal(name, () => require(`@datastructures-js/${from}`)[name]);
    }
  }
}

function asDeclarations(clause, from) {
  const loaded = `require(${from})`;
  const [, usual, whole, named] =
    /^([\w$]+)?[\s,]*(?:\*\s*as\s+([\w$]+))?\s*(\{[^}]*\})?/.exec(clause);
  const declarations = [
    usual && `${usual} = ${loaded}.default ?? ${loaded}`,
    whole && `${whole} = ${loaded}`,
    named && `${named.replace(/\s+as\s+/g, ": ")} = ${loaded}`,
  ];
  return `const ${declarations.filter(Boolean).join(", ")}`;
}

/** Turns a module's `import` and `export` into what a script may say, on the same lines. */
function asScript(source) {
  const exported = [];
  const breaks = (text) => "\n".repeat(text.split("\n").length - 1);
  const script = dialect
    .compile(source)
    .replace(
      /^import\b\s*([\w$\s,*{}]+?)\s*\bfrom\s*(['"][^'"]*['"])/gm,
      (all, clause, from) =>
        asDeclarations(clause.replace(/\s+/g, " "), from) + breaks(all),
    )
    .replace(/^import\s*(['"][^'"]*['"])/gm, "require($1)")
    .replace(/\bimport\.meta\b/g, "fewestMeta")
    .replace(/^export\s*\{([^}]*)\}/gm, (all, names) => {
      exported.push(names.replace(/([\w$]+)\s+as\s+([\w$]+)/g, "$2: $1"));
      return breaks(all);
    })
    .replace(
      /^export (default )?((?:async )?(?:function\*?|class|const|let|var) +([\w$]+))/gm,
      (_, usual, declaration, name) => {
        exported.push(usual ? `default: ${name}` : name);
        return declaration;
      },
    )
    .replace(/^export default /gm, "module.exports = ");
  const lists = exported.map((names) => `{${names}}`);
  const ending = `\n;Object.assign(module.exports, ${lists});`;
  return lists.length ? script + ending : script;
}

const loadedFiles = new Map();

/** Node before 20.19 cannot `require` a module that uses `export`. */
function loadNeighbour(file) {
  if (!loadedFiles.has(file)) {
    const module = { exports: {} };
    loadedFiles.set(file, module);
    const script = asScript(fs.readFileSync(file, "utf8"));
    const contextExtensions = [scopeOf(file, module)];
    vm.compileFunction(script, [], { filename: file, contextExtensions })();
  }
  return loadedFiles.get(file).exports;
}

/** The names that Node gives a file. */
function scopeOf(filename, module) {
  const dirname = path.dirname(filename);
  return {
    require: requireFrom(dirname),
    module,
    exports: module.exports,
    __filename: filename,
    __dirname: dirname,
    fewestMeta: { filename, dirname, url: pathToFileURL(filename).href },
  };
}

/** The `require` of a file in this folder. */
function requireFrom(folder) {
  const theirs = createRequire(path.join(folder, "solution.js"));
  return (name) => {
    const [, isLodash, part] = /^(lodash)(?:-es)?(?:\/(\w+))?/.exec(name) ?? [];
    if (isLodash) {
      // Lodash looks at `_` as it loads, so it has to be loaded through that name.
      void globalThis._;
      return part ? lodash()[part] : lodash();
    }
    if (isBuiltin(name) || name.startsWith("@datastructures-js/")) {
      return require(name);
    }
    const isScript = name.startsWith(".") && !name.endsWith(".json");
    return isScript
      ? loadNeighbour(dialect.resolve(theirs, name))
      : theirs(name);
  };
}

module.exports = {
  SOURCE: dialect.SOURCE,
  asScript,
  offerGlobals,
  scopeOf,
};
