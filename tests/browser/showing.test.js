// The form and the pictures say what is so, for any link and on any screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  CHESSBOARD,
  CORNERS,
  PHONE,
  QUEEN,
  explorer,
  fields,
  figures,
  follow,
  press,
  replayOf,
  savedPicture,
  screenOf,
  settled,
  type,
} from "./harness.js";

const explore = await explorer();

test("a size typed into Width is Width's fault", async (t) => {
  const page = await explore(t, CORNERS);
  await type(page, "width", "10x10");
  assert.match(await page.textContent("#field-problem"), /^Width: write a whole number/);
});

test("a position shows as a bounded 8x8 board, until it is cleared", async (t) => {
  const page = await explore(t);
  await type(page, "fen", "7N/8/8/3q4/8/8/8/8");
  assert.deepEqual(await fields(page, "kind", "width", "from"), ["bounded", "8", "h8"]);
  await type(page, "fen", "");
  assert.deepEqual(await fields(page, "kind", "from"), ["infinite", "0,0"]);
});

test("chess names on the infinite board come with a hint that it has no edges", async (t) => {
  const page = await explore(t, "#from=a1&to=h8");
  assert.match(await page.textContent(".note"), /no edges, so a1 is just the square 1,1.*Bounded/);
  await page.selectOption("[name=kind]", "bounded");
  await settled(page);
  assert.equal(await page.textContent(".note"), "");
});

test("a link written by hand gives what it says", async (t) => {
  const page = await explore(t);
  for (const [link, moves, values, piece = "Knight"] of [
    [QUEEN.replace("safe=on", "safe=off"), "3", {}],
    [QUEEN.replace("safe=on", "safe=0"), "3", {}],
    [QUEEN.replace("safe=on", "safe=True"), "5", {}],
    [`${CORNERS}&walls=b3+c2`, "none", { walls: "2,3 3,2" }],
    ["#fen=7N/8/8/3q4/8/8/8/8", "2", { from: "h8", kind: "bounded" }],
    ["#kind=bounded", "4", { from: "a1" }],
    ["#kind=Infinite&to=-1,2", "1", { kind: "infinite" }],
    ["#piece=zebra", "2", {}, "Zebra"],
    ["#to=3,1&piece=knight+camel", "1", { piece: "knight+camel" }, "Several leapers"],
  ]) {
    await follow(page, link);
    assert.equal((await figures(page))[0], moves, link);
    assert.deepEqual(await fields(page, ...Object.keys(values)), Object.values(values), link);
    assert.equal(await page.textContent("#piece :checked"), piece);
    assert.equal(await page.locator("#link-problem:visible, #notice:visible").count(), 0, link);
  }
  await follow(page, `${CORNERS}&walls=b3+c2`);
  await press(page, "Walls");
  await page.mouse.click(...(await screenOf(page, CHESSBOARD))([2, 3]));
  assert.deepEqual(await fields(page, "walls"), ["3,2"]);
});

test("a link that cannot be followed says why", async (t) => {
  const page = await explore(t);
  for (const [link, place, message] of [
    ["#safe=maybe", "#link-problem", /safe=maybe.*on or off/],
    ["#kind=torus", "#link-problem", /kind=torus.*infinite or bounded/],
    ["#target=2,1", "#link-problem", /target=2,1.*from, to/],
    ["#to=2,1&to=3,3", "#link-problem", /to=3,3.*twice/],
    ["#step=last", "#link-problem", /step=last.*whole number/],
    ["#width=20", "#link-problem", /only with kind=bounded/],
    ["#safe=on", "#problem", /^Chess position: only a position/],
    ["#piece=nightrider", "#problem", /^Moves as: /],
    [`${CORNERS}&walls=b3-b5`, "#problem", /^Walls: /],
  ]) {
    await follow(page, link);
    assert.match(await page.innerText(place), message);
  }
});

test("on a phone the squares fit a finger, and nothing scrolls sideways", async (t) => {
  const page = await explore(t, CORNERS, PHONE);
  for (const [width, height, least] of [
    [390, 664, 44],
    [360, 640, 40],
    [320, 568, 37],
    [844, 390, 40],
  ]) {
    await page.setViewportSize({ width, height });
    for (const tab of ["Test my code", "Play a route", "Watch a search"]) {
      await press(page, tab);
      await settled(page);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, tab);
      if (tab === "Test my code") continue;
      const at = await screenOf(page, { ...CHESSBOARD, attempt: tab === "Play a route" });
      const side = at([2, 1])[0] - at([1, 1])[0];
      assert.ok(side >= least, `${side} px at ${width} in ${tab}`);
    }
  }
});

test("on a projector the table is as large as the page's text, which grows with the screen", async (t) => {
  const page = await explore(t, CORNERS);
  for (const [width, height, least] of [
    [1024, 768, 15],
    [1920, 1080, 21],
  ]) {
    await page.setViewportSize({ width, height });
    const [size, overflow] = await page.$eval(".table", (table) => [
      parseFloat(getComputedStyle(table.querySelector("td")).fontSize),
      table.scrollWidth - table.clientWidth,
    ]);
    assert.ok(size >= least && overflow === 0, `${size} px at ${width}, ${overflow} px too wide`);
  }
});

test("a replay draws an edge only where the board has one", async (t) => {
  for (const [board, edges] of [
    ["8x8", 4],
    ["quadrant", 2],
    ["infinite", 0],
  ]) {
    const page = await explore(t, replayOf(t, "1,1", "4,4", "--board", board));
    const sides = (await savedPicture(page)).match(
      /<polyline [^>]*stroke="#5b6573" stroke-width="2"/g,
    );
    assert.equal(sides?.length ?? 0, edges, board);
    assert.equal(/limit of the search/.test(await page.textContent(".legend")), edges < 4);
  }
});

test("a saved picture has the explanation, and the grey crosses in its legend", async (t) => {
  const page = await explore(t, "#to=1,1&dip=0");
  const words = (await savedPicture(page)).replace(/(<[^>]*>)+/g, " ");
  for (const part of ["#lesson", ".report .warning"]) {
    const text = await page.textContent(part);
    assert.ok(text.length > 50 && words.includes(text), text);
  }
  assert.match(words, /outside the window the same, at an earlier step/);
  assert.equal(await page.locator('.legend li:has([stroke="#cdd3dc"])').count(), 1);
});
