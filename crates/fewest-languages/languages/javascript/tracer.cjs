// Runs the harness, and tells of each line. recording.rs has the events.
// The inspector's session is on the solution's own thread, where it answers at once.

const fs = require("node:fs");
const { Session } = require("node:inspector");
const { isDeepStrictEqual } = require("node:util");
const { Worker } = require("node:worker_threads");
const harness = require("./harness.cjs");
const { scopeOf } = require("./modules.cjs");
const { Scopes } = require("./trace-scopes.cjs");
const { snapshot } = require("./trace-values.cjs");

const [STEPS, BYTES, MILLISECONDS, elements, values, nesting, wait, sampled] =
  fs.readFileSync("trace-limits.txt", "utf8").split(" ").map(Number);
const GIVEN_GLOBALS = [
  ...Object.keys(globalThis),
  ...Object.keys(scopeOf(__filename, {})),
];

const session = new Session();
session.connect();

function ask(method, parameters) {
  let answer;
  session.post(method, parameters, (_error, result) => {
    answer = result;
  });
  return answer;
}

function send(event) {
  const text = JSON.stringify(event);
  harness.reply(`event trace ${text}`);
  return text.length;
}

/** Every place in the solution at which it can pause. They come a page at a time. */
function places(scriptId) {
  const found = [];
  for (let start = { scriptId, lineNumber: 0, columnNumber: 0 }; ; ) {
    const page = ask("Debugger.getPossibleBreakpoints", { start })?.locations;
    // Asked for what lies past the end of the file, it gives the last place again.
    if (!page?.length || isDeepStrictEqual(page.at(-1), found.at(-1)))
      return found;
    found.push(...page);
    const { lineNumber, columnNumber } = page.at(-1);
    start = { scriptId, lineNumber, columnNumber: columnNumber + 1 };
  }
}

class Tracer {
  steps = 0;
  bytes = 0;
  deadline = performance.now() + MILLISECONDS;
  /** For each call under way: its function, its line, and where it has paused on that line. */
  calls = [];

  constructor() {
    session.on("Debugger.scriptParsed", ({ params }) => {
      if (params.url === harness.SOURCE) this.scriptId ??= params.scriptId;
    });
    ask("Debugger.enable");
    const { scriptId } = this;
    const { scriptSource } = ask("Debugger.getScriptSource", { scriptId });
    const all = places(scriptId);
    for (const location of all) ask("Debugger.setBreakpoint", { location });
    this.scopes = new Scopes(ask, scriptSource, all, GIVEN_GLOBALS);
    session.on("Debugger.paused", ({ params }) => {
      const frames = params.callFrames;
      // A class's fields are set in a call of their own, which stands for its constructor's.
      const isOwn = (frame, at = 0) =>
        frame.location.scriptId === scriptId &&
        frames[at - 1]?.functionName !== "<instance_members_initializer>";
      try {
        if (isOwn(frames[0]))
          this.pause(frames[0], frames.filter(isOwn).length - 1);
      } catch {
        // Node would swallow the error, and leave the call paused for ever.
        this.cap();
      }
      ask("Debugger.resume");
    });
  }

  /** A line has many places. It is a new step only when one of them comes round again. */
  pause(frame, depth) {
    const { lineNumber, columnNumber } = frame.location;
    const start = JSON.stringify(frame.functionLocation);
    const call =
      this.calls[depth]?.start === start ? this.calls[depth] : undefined;
    this.calls.length = depth;
    if (frame.returnValue) {
      // An arrow function may have no place but its return.
      if (!call && !this.scopes.returnsUnasked(frame))
        this.step(frame, depth, true);
    } else if (
      call?.lineNumber === lineNumber &&
      !call.columns.has(columnNumber)
    ) {
      call.columns.add(columnNumber);
      this.calls.push(call);
    } else {
      this.calls.push({ start, lineNumber, columns: new Set([columnNumber]) });
      this.step(frame, depth, !call);
    }
  }

  step(frame, depth, startsCall) {
    const isLate = performance.now() > this.deadline;
    if (this.steps === STEPS || this.bytes > BYTES || isLate) return this.cap();
    const variables = this.scopes
      .variables(frame)
      .map(([name, value]) => [
        name,
        snapshot(value, elements, values, nesting),
      ]);
    const name = frame.functionName.split(".").at(-1).replace(/^<.*/, "");
    const line = frame.location.lineNumber + 1;
    this.steps++;
    this.bytes += send({
      step: [line, name || "<lambda>", depth, startsCall, variables],
    });
  }

  cap() {
    send("capped");
    ask("Debugger.disable");
    const replies = harness.REPLIES;
    const workerData = { scriptId: this.scriptId, replies, wait, sampled };
    new Worker("./trace-sampler.cjs", { workerData, execArgv: [] });
  }
}

harness.main((entry) => (data) => {
  new Tracer();
  try {
    return entry(data);
  } finally {
    ask("Debugger.disable");
  }
});
