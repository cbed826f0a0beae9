// Each test runs against `knight explore` or, if EXPLORER_PAGE names it, against the one-file page.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { Camera, SMALL_SCREEN, viewOf } from "../../apps/explorer/web/viewer/camera.js";

export const KNIGHT = process.env.KNIGHT ?? "build/dev/knight";
export const ONE_FILE = process.env.EXPLORER_PAGE && pathToFileURL(process.env.EXPLORER_PAGE).href;
export const HAS_PYTHON =
  Boolean(ONE_FILE) && readFileSync(new URL(ONE_FILE)).includes('id="pyodide.mjs"');

export const CORNERS = "#from=a1&to=h8&kind=bounded";
export const QUEEN = "#from=h8&to=e8&kind=bounded&fen=7N/8/8/3q4/8/8/8/8+w+-+-+0+1&safe=on";
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

export async function startServer(...flags) {
  const server = spawn(KNIGHT, ["explore", "--no-open", ...flags], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [line] = await once(server.stdout, "data");
  const exited = once(server, "exit");
  return { address: String(line).trim(), stop: () => (server.kill(), exited) };
}

/** A server of the test's own, which notes whoever connects to it. */
export async function witness(test) {
  const heard = [];
  const host = createServer((request, response) => response.end());
  host.on("connection", ({ remotePort }) => heard.push(remotePort));
  await once(host.listen(0, "127.0.0.1"), "listening");
  test.after(() => host.close());
  return { place: `127.0.0.1:${host.address().port}`, heard };
}

export const onPath = (...names) =>
  names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

export function startBrowser() {
  return chromium.launch({
    executablePath:
      process.env.CHROMIUM ??
      onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
    // The headless shell puts all frames in one process, which a desktop browser does not.
    args: ["--disable-gpu", "--disable-quic", "--site-per-process"],
  });
}

/**
 * Starts a browser for one file of tests, and returns a function that opens a link in it. A page
 * fails its test on any error in the console, or any request to another place.
 */
export async function explorer() {
  const server = ONE_FILE ? null : await startServer();
  const browser = await startBrowser();
  after(async () => {
    await browser.close();
    await server?.stop();
  });
  // A context takes longer to make than a test takes to run.
  const contexts = new Map();
  return async (test, link = "", options = {}) => {
    const address = link.includes("://") ? link : (ONE_FILE || server.address) + link;
    const key = JSON.stringify(options);
    if (!contexts.has(key))
      contexts.set(
        key,
        await browser.newContext({ viewport: { width: 1200, height: 700 }, ...options }),
      );
    const page = await contexts.get(key).newPage();
    page.home = ONE_FILE || server.address;
    const problems = [];
    page.on("console", (message) => {
      // The browser logs the status of a question that was refused.
      const isRefusal = message.location().url.endsWith("/story");
      if (message.type() === "error" && !isRefusal) problems.push(message.text());
    });
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("request", (request) => {
      const { origin, protocol } = new URL(request.url());
      if (protocol.startsWith("http") && origin !== new URL(address).origin)
        problems.push(request.url());
    });
    test.after(async () => {
      await page.close();
      // The browser also reports the requests that it blocks.
      if (!page.expectsErrors) assert.deepEqual(problems, []);
    });
    await page.goto(address);
    await settled(page);
    return page;
  };
}

/** Waits until the page shows the answer to its present question, the editor or the class. */
export const settled = (page) =>
  page.waitForFunction(
    () =>
      document.querySelector(
        "main:not([aria-busy=true]) :is(canvas, .cm-editor, #class-folder)",
      ) !== null,
  );

export async function figures(page) {
  await settled(page);
  return page.locator("dd").allTextContents();
}

export const position = (page) => page.textContent("output");
export const lastRow = (page) => page.locator("tbody tr:last-child td").allTextContents();
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const hashOf = (page) => page.evaluate(() => location.hash);

export async function type(page, name, value) {
  await page.fill(`[name=${name}]`, value);
  await page.keyboard.press("Enter");
  await settled(page);
}

export async function fields(page, ...names) {
  await settled(page);
  return Promise.all(names.map((name) => page.inputValue(`[name=${name}]`)));
}

/** Does something that moves through the history, and waits until it has arrived. */
export async function travel(page, action) {
  await page.evaluate(() => {
    window.hasArrived = false;
    addEventListener("popstate", () => (window.hasArrived = true), { once: true });
  });
  await action();
  await page.waitForFunction(() => window.hasArrived);
  await settled(page);
}

/** Enters an address by hand. */
export const follow = (page, link) =>
  travel(page, () => page.evaluate((hash) => (location.hash = hash), link));

export const CHESSBOARD = { drawn: { x: [1, 8], y: [1, 8] }, reach: 2 };
export const FIVE_BY_FIVE = { drawn: { x: [-2, 7], y: [-2, 7] }, reach: 2 };

/** A function from a square to where it is on the screen now, if the page shows this board. */
export async function screenOf(page, board) {
  const [x, y, size, isSmall] = await page.$eval(
    "canvas",
    (canvas, small) => {
      const { x, y } = canvas.getBoundingClientRect();
      return [x, y, [canvas.clientWidth, canvas.clientHeight], matchMedia(small).matches];
    },
    SMALL_SCREEN,
  );
  const camera = new Camera(viewOf(board, isSmall), size, false, isSmall);
  return (square) => [x + camera.centreOf(square)[0], y + camera.centreOf(square)[1]];
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
  await settled(page);
}

/** The red, green and blue of the canvas at a point of the screen. */
export const colourAt = (page, point) =>
  page.$eval(
    "canvas",
    (canvas, [x, y]) => {
      const { left, top } = canvas.getBoundingClientRect();
      // Reading a copy leaves the page's own canvas on its fast path.
      const context = new OffscreenCanvas(1, 1).getContext("2d");
      context.drawImage(canvas, Math.round(left - x), Math.round(top - y));
      return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    },
    point,
  );

/** Has the command write a replay, and gives its address. */
export function replayOf(test, ...words) {
  const file = scratchFile(test, "replay.html");
  execFileSync(KNIGHT, ["trace", ...words, "-o", file]);
  return pathToFileURL(file).href;
}

export function scratchFile(test, name) {
  const folder = mkdtempSync(join(tmpdir(), "knight-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return join(folder, name);
}

/** Runs in the page, of any browser: picks a problem and a language, and pastes over the code. */
export function pasteCode({ source, ...choices }) {
  for (const [id, value] of Object.entries(choices)) {
    const menu = Object.assign(document.getElementById(`code-${id}`), { value });
    menu.dispatchEvent(new Event("change"));
  }
  const editor = document.querySelector(".cm-content");
  editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true }));
  const clipboardData = { getData: () => source };
  editor.dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
}

export async function savedPicture(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save SVG")]);
  return readFileSync(await download.path(), "utf8");
}

/** Whether all of the element shows, on the screen and within the panel that scrolls it. */
export const isInView = (page, selector) =>
  page.$eval(selector, (element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [top + 2, top + height - 2].every((y) =>
      element.contains(document.elementFromPoint(left + width / 2, y)),
    );
  });
