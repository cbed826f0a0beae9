// A smoke test of the one-file page in a second engine.

import assert from "node:assert/strict";
import { test } from "node:test";
import playwright from "playwright-core";
import {
  CORNERS,
  HAS_PYTHON,
  ONE_FILE,
  figures,
  onPath,
  pasteCode,
  position,
  press,
  travel,
  type,
  witness,
} from "./harness.js";
import { PYTHON, routeFinder, trespasser } from "./solutions.js";

const skip = !ONE_FILE && "EXPLORER_PAGE does not name the one-file page";

test("Firefox answers, refuses, undoes, steps and tests code, from a file", { skip }, async (t) => {
  const executablePath = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");
  assert.ok(executablePath, "install Firefox, or set FIREFOX to its path");
  // Playwright's `firefox` drives only its own patched build; this drives the one that users have.
  const browser = await playwright._bidiFirefox.launch({ executablePath });
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1200, height: 700 } });
  await page.goto(ONE_FILE + CORNERS);
  assert.deepEqual(await figures(page), ["6", "108", "64"]);
  await type(page, "to", "z9");
  assert.match(await page.textContent("#field-problem"), /off the board/);
  await travel(page, () => press(page, "Undo"));
  await press(page, "Back a square");
  assert.equal(await position(page), "63 / 64");

  await press(page, "Test my code");
  await page.waitForSelector(".cm-content");
  const grade = async (problem, language, source) => {
    await page.evaluate(pasteCode, { problem, language, source });
    await press(page, "Run");
    await page.waitForSelector("#verdict[aria-busy=false]", { timeout: 120_000 });
    return page.textContent(".result");
  };
  assert.match(await grade("chess", "javascript", routeFinder()), /^Accepted/);
  const { place, heard } = await witness(t);
  assert.match(await grade("infinite", "javascript", trespasser(place)), /"control from null"/);
  assert.deepEqual(heard, []);
  if (HAS_PYTHON) assert.match(await grade("infinite", "python", PYTHON), /^Accepted/);
});
