// Finds the lines that a call is going round. It is a worker, because the call holds the main thread.

const fs = require("node:fs");
const { Session } = require("node:inspector");
const { workerData } = require("node:worker_threads");

const { scriptId, replies, wait, sampled } = workerData;

function sample() {
  const session = new Session();
  const lines = [];
  session.connectToMainThread();
  session.on("Debugger.paused", ({ params }) => {
    const { location, returnValue } = params.callFrames[0];
    if (location.scriptId !== scriptId) return session.post("Debugger.stepOut");
    if (!returnValue) lines.push(location.lineNumber + 1);
    if (lines.length < sampled) return session.post("Debugger.stepInto");
    const event = `event trace ${JSON.stringify({ circling: lines })}\0`;
    fs.writeFileSync(replies, event);
  });
  session.post("Debugger.enable");
  session.post("Debugger.pause");
}

setTimeout(sample, wait);
// A session alone does not keep a worker alive.
setInterval(() => {}, 1000);
