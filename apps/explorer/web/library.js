// The way to the library's `answer_request`: here, through `knight explore`. The one-file page has
// another module of this name and shape, ../page/library.js.

/** @typedef {{story: string} | {refusal: string}} Reply */

const RESTART = `knight explore --port ${location.port || 80}`;

export const SLOW_MESSAGE = `The explorer at ${location.host} has not answered yet. If it is stuck, stop it and run: ${RESTART}`;

/**
 * Rejects, with words for the user, if the library cannot be reached.
 * @param {string} request
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
export async function askLibrary(request, signal) {
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch("/story", { method: "POST", headers, body: request, signal });
    const text = await response.text();
    return response.ok ? { story: text } : { refusal: text };
  } catch (cause) {
    throw new Error(`The explorer has stopped. Your board is kept. Start it with: ${RESTART}`, {
      cause,
    });
  }
}
