// The WebAssembly for Node, from the file beside the built script.

/* global process */

// An `import` of this would load Node's streams too, which slows every start.
// @ts-expect-error The declarations are those of Node 18, in which the grader must run.
const { readFileSync } = process.getBuiltinModule("node:fs");

// @ts-expect-error The same.
export default new WebAssembly.Module(readFileSync(`${import.meta.dirname}/knightpath.wasm`));
