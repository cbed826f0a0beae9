import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  KNIGHT,
  drag,
  figures,
  lastRow,
  open,
  pointOf,
  position,
  startBrowser,
  startServer,
} from "./harness.js";

const server = await startServer();
const browser = await startBrowser();
after(async () => {
  await browser.close();
  server.stop();
});

const CHESSBOARD = { x: [1, 8], y: [1, 8] };
const CORNERS = "#kind=bounded&from=a1&to=h8";
const explore = (t, hash = "", options = {}) => open(t, browser, server.address + hash, options);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function type(page, name, value) {
  await page.locator(`[name=${name}]`).fill(value);
  await page.locator(`[name=${name}]`).blur();
}

test("every preset shows the answer that its lesson states", async (t) => {
  const page = await explore(t);
  const expected = {
    "One jump (2,1)": ["1", "1"],
    "Five by five (5,5)": ["4", "8"],
    "Needs a dip (1,1)": ["2", "2"],
    "Clamped at zero": ["2", "2"],
    "Corner to corner": ["6", "108"],
    "The corner trap a1-b2": ["4", "10"],
    "The cut-off centre of 3x3": ["none", "0"],
    "Two knights meet": ["5", "19"],
    "Around the queen": ["5", "1"],
  };
  assert.deepEqual(
    await page.locator("#preset option:enabled").allTextContents(),
    Object.keys(expected),
  );
  for (const [name, values] of Object.entries(expected)) {
    await page.selectOption("#preset", name);
    assert.deepEqual((await figures(page)).slice(0, 2), values, name);
    assert.notEqual(await page.textContent("#lesson"), "");
    assert.equal(
      /true answer is 2.*found 4/.test(await page.textContent(".report .warning")),
      name === "Clamped at zero",
    );
  }
});

test("stepping by square, by layer and by scrubber keeps the table in step", async (t) => {
  const page = await explore(t, `${CORNERS}&step=0`);
  await press(page, "Forward a square");
  assert.deepEqual(await lastRow(page), [
    "a1",
    "0",
    "newb3 c2outside3,0 2,-1 0,-1 -1,0 -1,2 0,3",
    "b3 c2",
  ]);
  await press(page, "Forward a layer");
  assert.equal(await position(page), "3 / 64");
  await press(page, "Forward a layer");
  assert.equal(await position(page), "12 / 64");
  await press(page, "Back a square");
  await press(page, "Back a layer");
  assert.equal((await lastRow(page))[0], "c2");
  await page.getByLabel("Step").fill("64");
  assert.deepEqual((await lastRow(page)).slice(0, 3), ["h8", "6", "The target: stop."]);
});

test("play runs to the end, and pause holds", async (t) => {
  const page = await explore(t, CORNERS);
  await press(page, "Play");
  await press(page, "Pause");
  const paused = await position(page);
  await page.waitForTimeout(700);
  assert.equal(await position(page), paused);
  assert.notEqual(paused, "64 / 64");
  await page.getByLabel("Speed").fill("6");
  await press(page, "Play");
  await page.getByText("64 / 64").waitFor();
});

test("the ends can be dragged, on the infinite board across the fold too", async (t) => {
  const page = await explore(t, CORNERS);
  await drag(page, CHESSBOARD, [8, 8], [2, 2]);
  assert.equal((await figures(page))[0], "4");
  await drag(page, CHESSBOARD, [1, 1], [4, 3]);
  assert.equal((await figures(page))[0], "1");
  assert.equal(await page.inputValue("[name=from]"), "d3");

  await page.selectOption("#preset", "Five by five (5,5)");
  await figures(page);
  await drag(page, { x: [-2, 7], y: [-2, 7] }, [5, 5], [-2, 1]);
  assert.equal((await figures(page))[0], "1");
  assert.match(await page.textContent(".note"), /folds from -2,1 to 2,1/);
});

test("walls can be painted and erased, and survive a reload with the step", async (t) => {
  const page = await explore(t, CORNERS);
  await drag(page, CHESSBOARD, [2, 3], [3, 2]);
  assert.equal((await figures(page))[0], "none");
  await page.mouse.click(...(await pointOf(page, CHESSBOARD, [3, 2])));
  const before = await figures(page);
  assert.deepEqual(before.slice(0, 2), ["6", "54"]);
  await page.getByLabel("Step").fill("7");
  await page.waitForURL(/step=7/);
  await page.reload();
  assert.deepEqual(await figures(page), before);
  assert.match(await position(page), /^7 \//);
  await press(page, "Clear walls");
  assert.equal((await figures(page))[1], "108");
});

test("the board, the piece and a FEN can be changed", async (t) => {
  const page = await explore(t);
  await page.selectOption("#piece", "Zebra");
  assert.equal((await figures(page))[0], "2");
  await page.selectOption("#piece", "Knight");
  await page.selectOption("[name=kind]", "bounded");
  await type(page, "width", "100");
  await type(page, "height", "100");
  await type(page, "to", "100,100");
  assert.equal((await figures(page))[0], "66");
  await type(page, "fen", "8/8/8/8/8/1P6/2P5/N7");
  assert.equal((await figures(page))[0], "none");
});

test("it works by keyboard alone", async (t) => {
  const page = await explore(t, CORNERS);
  await page.focus("canvas");
  for (const key of ["ArrowUp", "ArrowRight", "t"]) await page.keyboard.press(key);
  assert.equal((await figures(page))[0], "4");
  for (const key of ["ArrowUp", "w"]) await page.keyboard.press(key);
  await figures(page);
  assert.equal(await page.inputValue("[name=walls]"), "2,3");
  await page.keyboard.press("<");
  assert.equal((await lastRow(page))[1], "3");
});

test("two knights play turn by turn to one square", async (t) => {
  const page = await explore(t, "#mode=meet&to=6,3&step=0");
  assert.deepEqual(await lastRow(page), ["0", "0,0", "6,3"]);
  await press(page, "Forward a square");
  await press(page, "Forward a square");
  assert.deepEqual(await lastRow(page), ["2", "4,2", "4,2 (waits)"]);
});

test("the picture can be saved as SVG", async (t) => {
  const page = await explore(t, CORNERS);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save SVG")]);
  assert.match(readFileSync(await download.path(), "utf8"), /^<svg xmlns=.*<polyline.*>6<\/text>/);
});

test("it fits a phone, in the dark theme too", async (t) => {
  const page = await explore(t, CORNERS, {
    viewport: { width: 360, height: 700 },
    colorScheme: "dark",
  });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const corner = await page.evaluate(
    () => document.querySelector("canvas").getContext("2d").getImageData(1, 1, 1, 1).data[0],
  );
  assert.ok(corner < 64);
});

test("text typed into the page stays text", async (t) => {
  const page = await explore(t);
  await type(page, "to", "<img src=x onerror=alert>");
  await figures(page);
  assert.match(await page.textContent("#problem"), /'<img src=x onerror=alert>' is not a square/);
  assert.equal(await page.locator("img").count(), 0);
  assert.match(page.problems.pop(), /400/);
});

test("a replay plays from a file", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "knight-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "replay.html");
  execFileSync(KNIGHT, ["trace", "0,0", "-2,1", "-o", file]);
  const page = await open(t, browser, pathToFileURL(file).href);
  assert.deepEqual(await figures(page), ["1", "1", "3"]);
  await press(page, "Forward a layer");
  await press(page, "Forward a square");
  assert.deepEqual((await lastRow(page)).slice(0, 2), ["1,2", "1"]);
});
