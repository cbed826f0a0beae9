// The keyboard, the player, the layouts, and what the page says when something is wrong.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createReadStream } from "node:fs";
import { createServer as createHost } from "node:http";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import { test } from "node:test";
import {
  CHESSBOARD,
  CORNERS,
  FIVE_BY_FIVE,
  ONE_FILE,
  PHONE,
  colourAt,
  explorer,
  fields,
  figures,
  isInView,
  lastRow,
  position,
  press,
  screenOf,
  settled,
  startServer,
  type,
} from "./harness.js";

const explore = await explorer();
const served = { skip: ONE_FILE && "the one-file page has no server" };

test("play runs to the end, pause holds, and a spent button looks it", async (t) => {
  const page = await explore(t, CORNERS);
  const spent = () =>
    page.$$eval(".buttons [aria-disabled=true]", (all) => all.map((each) => each.ariaLabel));
  assert.deepEqual(await spent(), ["Forward a square", "Forward a layer", "To the end"]);
  await press(page, "To the start");
  assert.deepEqual(await spent(), ["To the start", "Back a layer", "Back a square"]);
  await page.getByLabel("Speed").fill("-2");
  await press(page, "Play");
  await press(page, "Pause");
  await page.getByLabel("Speed").fill("6");
  const paused = await position(page);
  await page.waitForTimeout(200);
  assert.equal(await position(page), paused);
  await press(page, "Play");
  await page.getByText("64 / 64").waitFor();
});

test("the player's keys work straight after choosing an example", async (t) => {
  const page = await explore(t);
  await page.focus("#preset");
  await page.selectOption("#preset", "Corner to corner");
  for (const key of [".", ">"]) await page.keyboard.press(key);
  await settled(page);
  assert.equal(await position(page), "3 / 64");
});

test("the board can be edited by keyboard alone, with a cursor that shows at once", async (t) => {
  const page = await explore(t, `${CORNERS}&step=0`);
  const edge = (await screenOf(page, CHESSBOARD))([1.5, 1]);
  assert.ok((await colourAt(page, edge))[0] > 200);
  await page.focus("canvas");
  assert.ok((await colourAt(page, edge)).every((part) => part < 80));
  for (const key of ["ArrowUp", "ArrowRight", "t"]) await page.keyboard.press(key);
  assert.equal((await figures(page))[0], "4");
  for (const key of ["ArrowUp", "w"]) await page.keyboard.press(key);
  assert.deepEqual(await fields(page, "walls"), ["2,3"]);
  await page.keyboard.press("<");
  assert.equal((await lastRow(page))[1], "3");
});

test("the cursor cannot leave the view", async (t) => {
  const page = await explore(t);
  await page.focus("canvas");
  for (let presses = 0; presses < 7; presses++) await page.keyboard.press("ArrowLeft");
  const leftmost = FIVE_BY_FIVE.drawn.x[0] - FIVE_BY_FIVE.reach;
  assert.equal(await page.textContent("#cursor"), `Cursor on ${leftmost},0`);
});

test("on a small laptop, the answer, the table and the form are above the fold", async (t) => {
  const page = await explore(t, CORNERS);
  for (const [width, height] of [
    [1164, 655],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    await page.keyboard.press(",");
    for (const part of ["canvas", ".play", "dd", "tbody tr:last-child", "[name=fen]"])
      assert.ok(await isInView(page, part), `${part} at ${width}`);
  }
});

test("a phone shows the current row with the board, has large controls, and can be dark", async (t) => {
  const page = await explore(t, `${CORNERS}&step=9`, PHONE);
  await page.$eval("canvas", (canvas) => canvas.scrollIntoView());
  for (const part of ["canvas", ".play", "dd", "tbody tr:last-child"])
    assert.ok(await isInView(page, part), part);
  const small = await page.$$eval("button, select, input:not([type=checkbox]), .switch", (all) =>
    all
      .filter(
        ({ offsetWidth, offsetHeight }) =>
          offsetWidth > 0 && Math.min(offsetWidth, offsetHeight) < 44,
      )
      .map((each) => each.outerHTML),
  );
  assert.deepEqual(small, []);
  await page.setViewportSize({ width: 360, height: 640 });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.waitForFunction(
    () => document.querySelector("canvas").getContext("2d").getImageData(1, 1, 1, 1).data[0] < 64,
  );
});

test("each error stands beside its field, in the page's own terms", async (t) => {
  const page = await explore(t, "", PHONE);
  const refuses = async (name, wrong, message) => {
    const [right] = await fields(page, name);
    await type(page, name, wrong);
    assert.match(await page.textContent(`.row:has([name=${name}]) + #field-problem`), message);
    assert.equal(await page.getAttribute(`[name=${name}]`, "aria-invalid"), "true");
    assert.ok(await isInView(page, "#field-problem"), wrong);
    await type(page, name, right);
  };
  await refuses("dip", "2-", /^Dip: write a whole number/);
  await refuses("dip", "500", /^Dip: .*200x200/);
  await refuses("to", "1e19,0", /^Target: '1e19,0' is not a square/);
  await refuses("to", "<img src=x>", /^Target: '<img src=x>' is not a square/);
  await refuses("b", "1001", /^Piece: .*up to 16/);
  await refuses("b", "17", /^Piece: .*up to 16/);
  await page.selectOption("[name=kind]", "bounded");
  await refuses("from", "0,0", /^Start: '0,0' is off the board, which has x in 1..8, y in 1..8.$/);
  await refuses("width", "", /^Width: write a whole number from 1 to 200.$/);
  await refuses("height", "0", /^Height: write a whole number from 1 to 200.$/);
  await refuses("height", "201", /^Height: .*200x200/);
  await refuses("fen", "8/8", /^Chess position: .*rank/);
  assert.equal(await page.locator("img, [aria-invalid], #field-problem").count(), 0);
});

test("a link with an error shows it on the board, and leads to the field", async (t) => {
  const page = await explore(t, "#to=hello", PHONE);
  assert.ok(await isInView(page, "#problem"));
  await press(page, "Go to the field");
  assert.ok(await isInView(page, "[name=to]:focus"));
});

test("a stopped server is named with its port, and can be tried again", served, async (t) => {
  let server = await startServer();
  t.after(() => server.stop());
  const { port } = new URL(server.address);
  const page = await explore(t, server.address + CORNERS, PHONE);
  await server.stop();
  await type(page, "to", "b2");
  assert.match(await page.textContent("#problem"), new RegExp(`knight explore --port ${port}$`));
  assert.ok(await isInView(page, "#problem"));
  server = await startServer("--port", port);
  await press(page, "Try again");
  assert.equal((await figures(page))[0], "4");
});

test("a stalled server is reported, and can be tried again", served, async (t) => {
  const page = await explore(t, CORNERS);
  await page.route("**/story", () => {}, { times: 1 });
  await page.fill("[name=to]", "b2");
  await page.keyboard.press("Enter");
  await page.getByText("has not answered yet").waitFor();
  await press(page, "Try again");
  assert.equal((await figures(page))[0], "4");
  assert.ok(await page.isHidden("#notice"));
});

test("the page works through a forwarded port", served, async (t) => {
  const server = await startServer();
  const forwarder = createServer((near) => {
    const far = connect(new URL(server.address).port, "127.0.0.1");
    pipeline(near, far, near, () => {});
  }).listen(0, "127.0.0.1");
  await once(forwarder, "listening");
  t.after(() => (forwarder.close(), server.stop()));
  const page = await explore(t, `http://localhost:${forwarder.address().port}/${CORNERS}`);
  assert.equal((await figures(page))[0], "6");
});

test(
  "the one file works from a static host",
  { skip: !ONE_FILE && "there is no file" },
  async (t) => {
    const host = createHost((request, response) => {
      response.setHeader("Content-Type", "text/html");
      createReadStream(new URL(ONE_FILE)).pipe(response);
    }).listen(0, "127.0.0.1");
    await once(host, "listening");
    t.after(() => host.close());
    const page = await explore(
      t,
      `http://127.0.0.1:${host.address().port}/class/page.html${CORNERS}`,
    );
    assert.deepEqual(await figures(page), ["6", "108", "64"]);
    assert.match(
      await page.textContent("details"),
      /Licences.*Boost.*CodeMirror.*fmt.*Emscripten.*musl/s,
    );
  },
);
