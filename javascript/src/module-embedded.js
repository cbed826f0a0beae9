// The WebAssembly for users of a bundler, who then have no second file to serve and nothing to await.

// @ts-expect-error esbuild puts the file's bytes here.
import bytes from "../built/knightpath.wasm";

export default new WebAssembly.Module(bytes);
