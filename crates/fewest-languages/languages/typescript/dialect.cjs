// What the JavaScript harness needs to run TypeScript.

const { transform } = require("sucrase");

const SOURCE = "solution.ts";
const OPTIONS = { transforms: ["typescript"], disableESTransforms: true };

function compile(source) {
  try {
    return transform(source, OPTIONS).code;
  } catch (error) {
    if (!error.loc) throw error;
    const { line, column } = error.loc;
    const ranOut = error.pos >= source.trimEnd().length;
    const cause = ranOut
      ? "Unexpected end of input"
      : error.message.replace(/ \(\d+:\d+\)$/, "");
    const text = source.split("\n")[line - 1];
    const caret = "^".padStart(column);
    error.stack = `${SOURCE}:${line}\n${text}\n${caret}\n\nSyntaxError: ${cause}`;
    throw error;
  }
}

/** An import names a neighbour with no extension, or with the one that it would compile to. */
function resolve(theirs, name) {
  try {
    return theirs.resolve(`${name.replace(/\.[jt]s$/, "")}.ts`);
  } catch {
    return theirs.resolve(name);
  }
}

module.exports = { SOURCE, compile, resolve };
