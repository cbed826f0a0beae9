// Playing a route by hand.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import {
  CHESSBOARD,
  CORNERS,
  KNIGHT,
  PHONE,
  QUEEN,
  colourAt,
  explorer,
  fields,
  figures,
  follow,
  hashOf,
  press,
  screenOf,
  settled,
  travel,
} from "./harness.js";

const explore = await explorer();
const BOARD = { ...CHESSBOARD, attempt: true };
const knight = (...words) => spawnSync(KNIGHT, words, { encoding: "utf8" }).stdout.trim();
const squareOf = (name) => [name.charCodeAt(0) - 96, Number(name.slice(1))];
const verdict = async (page) => (await settled(page), page.textContent("#verdict"));
const movesOf = async (page) => (await settled(page), page.locator(".moves li").allTextContents());

async function move(page, names) {
  const at = await screenOf(page, BOARD);
  for (const name of names.split(" ")) await page.mouse.click(...at(squareOf(name)));
  await settled(page);
}

async function newPuzzle(page, length) {
  const before = await hashOf(page);
  await page.fill("#length", length);
  await press(page, "New puzzle");
  await page.waitForFunction((hash) => location.hash !== hash, before);
  return fields(page, "from", "to");
}

test("a route ends with the verdict of check, and its first wasted move marked", async (t) => {
  const page = await explore(t, "#tab=play&from=a1&to=c5&kind=bounded");
  await move(page, "b3 d4 e6 c5");
  const checked = knight("check", "a1", "b3", "d4", "e6", "c5");
  assert.match(checked, /^not shortest: move 2/);
  assert.equal((await verdict(page)).toLowerCase(), `${checked}.`);
  assert.equal(await page.textContent(".moves .wasted"), "d4");
  const [red, , blue] = await colourAt(page, (await screenOf(page, BOARD))([3, 3.5]));
  assert.ok(red > 200 && blue < 60);
  assert.deepEqual(await figures(page), ["4", "2"]);

  await press(page, "Undo");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  assert.deepEqual(await movesOf(page), ["a1", "b3"]);
  await page.reload();
  await settled(page);
  await move(page, "c5");
  assert.match(await verdict(page), /^Shortest! 2 moves/);
});

test("an illegal move is refused with its reason, and later ones still count", async (t) => {
  const page = await explore(t, `${CORNERS}&tab=play&walls=2,3`);
  await move(page, "a2");
  assert.match(await verdict(page), /a1 to a2, is not a knight move/);
  await move(page, "b3");
  assert.match(await verdict(page), /a wall/);
  await move(page, "h1 c2 d4");
  assert.deepEqual(await movesOf(page), ["a1", "c2", "d4"]);
});

test("a finger can play", async (t) => {
  const page = await explore(t, "#tab=play&from=a1&to=b3&kind=bounded", PHONE);
  await page.touchscreen.tap(...(await screenOf(page, BOARD))([2, 3]));
  await page.getByText("Shortest! 1 move is").waitFor();
});

test("hints and keys lead to the target, for any piece on any board", async (t) => {
  const page = await explore(t);
  for (const [link, start, fewest] of [
    [QUEEN, [8, 8], 5],
    ["#to=-4,1&walls=-2,1+-1,2", [0, 0], 3],
    ["#from=d4&to=e6&kind=bounded&piece=xiangqi-horse&walls=4,5", [4, 4], 3],
    ["#mode=meet&to=3,3&jumps=1,2+2,1", [0, 0], 2],
    ["#from=90,90&to=106,98&kind=bounded&width=200&height=200", [90, 90], 8],
  ]) {
    await follow(page, `${link}&tab=play`);
    await page.$eval("canvas", (canvas) => (canvas.blur(), canvas.focus()));
    for (let moves = 0, here = start; moves < fewest; moves++) {
      await page.keyboard.press("h");
      const [, name] = /^Try (.*)\.$/.exec(await verdict(page));
      const next = name.includes(",") ? name.split(",").map(Number) : squareOf(name);
      for (const [axis, keys] of [
        ["Left", "Right"],
        ["Down", "Up"],
      ].entries()) {
        const gap = next[axis] - here[axis];
        for (let step = 0; step < Math.abs(gap); step++)
          await page.keyboard.press(`Arrow${keys[Number(gap > 0)]}`);
      }
      await page.keyboard.press("Enter");
      await settled(page);
      here = next;
    }
    assert.match(await verdict(page), new RegExp(`^Shortest! ${fewest} moves`), link);
  }
});

test("No route is an answer, right or wrong", async (t) => {
  const page = await explore(t, "#tab=play&from=a1&to=b2&kind=bounded&width=3&height=3");
  await press(page, "No route");
  assert.equal(await verdict(page), "Right: there is no route.");
  await follow(page, `${CORNERS}&tab=play`);
  assert.match(await verdict(page), /^Reach h8/);
  await press(page, "No route");
  assert.match(await verdict(page), /there is a route, of 6 moves/);
});

test("attacked squares are hidden until they are asked for", async (t) => {
  const page = await explore(t, `${QUEEN}&tab=play`);
  const at = await screenOf(page, BOARD);
  const [attacked, free] = [squareOf("f7"), squareOf("g6")].map(at);
  assert.deepEqual(await colourAt(page, attacked), await colourAt(page, free));
  await move(page, "f7");
  assert.match(await verdict(page), /attacked by the queen on d5/);
  await press(page, "Show attacked squares");
  assert.notDeepEqual(await colourAt(page, attacked), await colourAt(page, free));
});

test("a new puzzle has the chosen length, and its link shows no answer", async (t) => {
  const page = await explore(t, `${CORNERS}&tab=play`);
  assert.doesNotMatch(await page.innerText("body"), /\b6 moves|108/);
  for (const length of ["1", "4", "6"])
    assert.equal(knight("distance", ...(await newPuzzle(page, length))), length);
  assert.match(await hashOf(page), /^#tab=play&from=\w\d&to=\w\d&kind=bounded$/);
  assert.deepEqual(await figures(page), ["0", "?"]);
  await travel(page, () => page.goBack());
  assert.equal(knight("distance", ...(await fields(page, "from", "to"))), "4");

  for (const [length, message] of [
    ["7", /the longest found takes 6/],
    ["six", /whole number/],
  ]) {
    await page.fill("#length", length);
    await press(page, "New puzzle");
    await page.locator("#puzzle-problem", { hasText: message }).waitFor();
  }
  await follow(page, "#tab=play&to=1,1");
  assert.equal(knight("distance", ...(await newPuzzle(page, "9"))), "9");
  await follow(page, `${QUEEN}&tab=play`);
  const rules = ["--fen", "7N/8/8/3q4/8/8/8/8", "--safe"];
  assert.equal(knight("distance", ...(await newPuzzle(page, "4")), ...rules), "4");
});

test("a sheet prints as a page of puzzles and a page with their key", async (t) => {
  const page = await explore(t, `${CORNERS}&tab=play`);
  await page.evaluate(() => (window.print = () => (window.hasPrinted = true)));
  await page.fill("#length", "4");
  await press(page, "Print a sheet");
  await page.waitForFunction(() => window.hasPrinted);
  const [puzzles, key] = await page.locator("#sheet section").all();
  const titles = await puzzles.locator("figcaption").allTextContents();
  assert.equal(new Set(titles.map((title) => title.slice(3))).size, 6);
  assert.doesNotMatch(await puzzles.textContent(), /\d moves/);
  for (const [index, answer] of (await key.locator("figure p").allTextContents()).entries()) {
    const [, from, to] = /from (\w+) to (\w+)/.exec(titles[index]);
    const route = answer.replace("4 moves: ", "").split(" ");
    assert.equal(knight("check", ...route, "--from", from, "--to", to), "shortest");
  }
  for (const format of ["A4", "Letter"]) {
    const margin = { top: "12mm", bottom: "12mm" };
    assert.equal(String(await page.pdf({ format, margin })).match(/\/Type \/Page\b/g).length, 2);
  }
});
