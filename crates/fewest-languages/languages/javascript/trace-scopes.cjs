// The variables that a paused frame can see.

const { fields, isData } = require("./trace-values.cjs");

const COMMENTS_AND_STRINGS =
  /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

class Scopes {
  constructor(ask, source, places, givenGlobals) {
    this.ask = ask;
    this.givenGlobals = new Set(givenGlobals);
    this.code = source.replace(COMMENTS_AND_STRINGS, (text) =>
      text.replace(/./g, " "),
    );
    this.lineStarts = [
      0,
      ...Array.from(source.matchAll(/\n/g), (it) => it.index + 1),
    ];
    this.places = places.map((it) => this.offset(it)).sort((a, b) => a - b);

    // The inspector names objects by id. It puts the objects themselves in this array.
    this.inbox = [];
    globalThis.fewestInbox = this.inbox;
    this.inboxId = ask("Runtime.evaluate", {
      expression: "fewestInbox",
    }).result.objectId;
    delete globalThis.fewestInbox;
  }

  offset({ lineNumber, columnNumber }) {
    return this.lineStarts[lineNumber] + columnNumber;
  }

  /** Whether it returns at a closing brace, or from a constructor that nobody wrote. */
  returnsUnasked({ location, functionLocation }) {
    const isImplied = this.code.startsWith(
      "class",
      this.offset(functionLocation),
    );
    return isImplied || this.code[this.offset(location)] === "}";
  }

  /** Pairs of name and value. */
  variables(frame) {
    const scopes = frame.scopeChain.filter(({ type }) => type !== "global");
    const remote = [frame.this, ...scopes.map((scope) => scope.object)];
    this.ask("Runtime.callFunctionOn", {
      objectId: this.inboxId,
      functionDeclaration: "function (...all) { this[0] = all; }",
      arguments: remote.map(({ objectId }) => ({ objectId })),
    });
    const [self, ...objects] = this.inbox.pop();
    const [locals, captured, outer] = [[], [], []];
    const ownScopes = scopes.findIndex(({ type }) => type === "local") + 1;
    const names = new Set();
    scopes.forEach((scope, at) => {
      // An inner variable hides an outer one of its name.
      const found = fields(objects[at], (name) => !names.has(name));
      for (const [name] of found) names.add(name);
      const shown = found.filter(([name]) =>
        this.isDeclared(name, scope, frame.location),
      );
      if (at < ownScopes) locals.unshift(...shown);
      else (scope.type === "script" ? outer : captured).push(...shown);
    });
    const isInstance = self !== undefined && self !== globalThis;
    const own = isInstance ? fields(self) : [];
    const globals = fields(globalThis, (name) => !this.givenGlobals.has(name));
    return [
      ...locals,
      ...captured,
      ...own.map(([name, value]) => [`this.${name}`, value]),
      ...outer,
      ...globals,
    ].filter(([, value]) => isData(value));
  }

  /** In a loop, a block's variable keeps its old value until its declaration runs again. */
  isDeclared(name, scope, location) {
    if (scope.type !== "block" || !scope.startLocation) return true;
    const [start, here] = [
      this.offset(scope.startLocation),
      this.offset(location),
    ];
    const word = new RegExp(
      `(?<![\\w$])${name.replaceAll("$", "\\$")}(?![\\w$])`,
      "g",
    );
    word.lastIndex = start;
    const declaration = word.exec(this.code)?.index ?? start;
    return this.places.some((place) => declaration <= place && place < here);
  }
}

module.exports = { Scopes };
