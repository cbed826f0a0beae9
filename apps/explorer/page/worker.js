// Runs the library away from the page's thread. Emscripten's `loadLibrary` is put in front of this.
// The first message is the WebAssembly module, and each later one a request with a port for its reply.

/* global loadLibrary */

/**
 * @typedef {object} Library
 * @property {(request: number) => number} _ask
 * @property {() => number} _reply
 * @property {(address: number) => void} _free
 * @property {(text: string) => number} stringToNewUTF8
 * @property {(address: number) => string} UTF8ToString
 */

/** @type {Promise<Library> | undefined} */
let loading;

addEventListener("message", async ({ data, ports: [port] }) => {
  if (!loading) {
    // @ts-expect-error Emscripten writes it.
    loading = loadLibrary({ wasmBinary: data, locateFile: String });
    return;
  }
  try {
    const library = await loading;
    const request = library.stringToNewUTF8(data);
    const isAnswer = library._ask(request);
    library._free(request);
    const text = library.UTF8ToString(library._reply());
    port.postMessage(isAnswer ? { answer: text } : { refusal: text });
  } catch (error) {
    port.postMessage({ failure: String(error) });
  }
});
