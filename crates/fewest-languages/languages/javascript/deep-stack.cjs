// Runs the harness on Windows, where the main thread's stack is fixed by node.exe.

const { Worker } = require("node:worker_threads");

new Worker("./harness.cjs", { resourceLimits: { stackSizeMb: 60 } });
