import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const KNIGHT = process.env.KNIGHT ?? "build/dev/knight";

export async function startServer() {
  const server = spawn(KNIGHT, ["explore", "--no-open"], { stdio: ["ignore", "pipe", "ignore"] });
  const [line] = await once(server.stdout, "data");
  return { address: String(line).trim(), stop: () => server.kill() };
}

export function startBrowser() {
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? candidates.find(existsSync),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

export const settled = (page) => page.waitForSelector("main:not([aria-busy=true]) dd");

/** Opens a page that fails the test on any console error, or any request to another place. */
export async function open(test, browser, address, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1400, height: 800 }, ...options });
  page.problems = [];
  page.on("console", (message) => message.type() === "error" && page.problems.push(message.text()));
  page.on("pageerror", (error) => page.problems.push(error.message));
  page.on("request", (request) => {
    const { origin, protocol } = new URL(request.url());
    if (protocol.startsWith("http") && origin !== new URL(address).origin)
      page.problems.push(request.url());
  });
  test.after(async () => {
    await page.close();
    assert.deepEqual(page.problems, []);
  });
  await page.goto(address);
  await settled(page);
  return page;
}

export async function figures(page) {
  await settled(page);
  return page.locator("dd").allTextContents();
}

export const position = (page) => page.locator("output").textContent();
export const lastRow = (page) => page.locator("tbody tr:last-child td").allTextContents();

/** Where a square is on the screen, given the window drawn for a knight. */
export function pointOf(page, drawn, square) {
  return page.evaluate(
    async ([drawn, square]) => {
      const { Camera } = await import("./viewer-camera.js");
      const canvas = document.querySelector("canvas");
      const story = { drawn, reach: 2, lastRow: null, meeting: null };
      const [x, y] = new Camera(story, [canvas.clientWidth, canvas.clientHeight]).centreOf(square);
      const { left, top } = canvas.getBoundingClientRect();
      return [left + x, top + y];
    },
    [drawn, square],
  );
}

export async function drag(page, drawn, from, to) {
  const [start, end] = [await pointOf(page, drawn, from), await pointOf(page, drawn, to)];
  await page.mouse.move(...start);
  await page.mouse.down();
  await page.mouse.move(...end, { steps: 5 });
  await page.mouse.up();
}
