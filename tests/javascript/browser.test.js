import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { buildSync } from "esbuild";
import { startBrowser } from "../browser/harness.js";

const PROGRAM = `
  import { Board, InvalidInput, countRoutes, distances, route } from "knightpath";
  const board = Board.fromMask(3, 3, new Uint8Array(9));
  const xs = new Int32Array(1_000_000).fill(4);
  let refusal;
  try { route("a1", "z9"); } catch (error) { refusal = error instanceof InvalidInput; }
  document.title = [countRoutes("a1", "h8"), route([0, 0], [1, 2], { board, maxTime: 60 }),
    distances(0, 0, xs, 2).at(-1), refusal].join(" ");`;

const browser = await startBrowser();
after(() => browser.close());

/** Runs a page whose other files are the package's, and returns the title that it sets. */
async function titleOf(t, html) {
  const server = createServer(async ({ url }, response) => {
    if (!url.startsWith("/javascript/")) return response.end(`<!doctype html>${html}`);
    // The WebAssembly is served with no type, as a plain file server may do.
    if (url.endsWith(".js")) response.setHeader("Content-Type", "text/javascript");
    response.end(await readFile(new URL(`../..${url}`, import.meta.url)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const page = await browser.newPage();
  const failed = new Promise((_, reject) => page.on("pageerror", reject));
  const loaded = page.goto(`http://127.0.0.1:${server.address().port}/`);
  await Promise.race([failed, loaded.then(() => page.waitForFunction(() => document.title))]);
  return page.title();
}

test("a page with no bundler imports the package", async (t) => {
  const html = `<script type="importmap">{"imports": {"knightpath": "/javascript/built/knightpath.js"}}</script>
    <script type="module">${PROGRAM}</script>`;
  assert.equal(await titleOf(t, html), "108 0,0,1,2 2 true");
});

test("a bundler makes one plain script of it, with no setting", async (t) => {
  const stdin = { contents: PROGRAM, resolveDir: process.cwd() };
  const { outputFiles, warnings } = buildSync({ stdin, bundle: true, minify: true, write: false });
  assert.deepEqual(warnings, []);
  assert.equal(await titleOf(t, `<script>${outputFiles[0].text}</script>`), "108 0,0,1,2 2 true");
});
