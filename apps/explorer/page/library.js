// Stands in for ../web/library.js in the one-file page, where the library runs in a worker.

/** @import {Reply} from "../web/library.js" */

export const SLOW_MESSAGE = "The search is taking a long time.";

/** @type {Promise<Worker> | null} */
let running = null;

async function startWorker() {
  /** @type {{script: string, module: string}} */
  const compiled = JSON.parse(document.getElementById("compiled")?.textContent ?? "");
  const zipped = Uint8Array.from(atob(compiled.module), (byte) => byte.charCodeAt(0));
  const unzipped = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  const module = await new Response(unzipped).arrayBuffer();
  const script = new Blob([compiled.script], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(script));
  worker.postMessage(module, [module]);
  return worker;
}

/** A search cannot be interrupted, nor a failed module trusted, so the next request starts afresh. */
function stopWorker() {
  running?.then(
    (worker) => worker.terminate(),
    () => {},
  );
  running = null;
}

/**
 * Rejects, with words for the user, if the library cannot run.
 * @param {string} request
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
export async function askLibrary(request, signal) {
  signal.addEventListener("abort", stopWorker);
  try {
    const worker = await (running ??= startWorker());
    return await new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => {
        port1.close();
        if ("failure" in data) reject(data.failure);
        else resolve(data);
      };
      worker.onerror = ({ message }) => reject(message ?? "workers are blocked here");
      worker.postMessage(request, [port2]);
    });
  } catch (cause) {
    if (!signal.aborted) stopWorker();
    throw new Error(`This browser could not run the search (${cause}).`, { cause });
  }
}
