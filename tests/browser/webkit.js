// The one-file page in Safari's engine. Playwright drives only its own build of WebKit, so this
// speaks WebDriver to the one that Debian has. It is slow, so only `npm run test-webkit` runs it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { CORNERS, HAS_PYTHON, ONE_FILE, onPath, pasteCode, witness } from "./harness.js";
import { PYTHON, routeFinder, trespasser } from "./solutions.js";

const ENTER = "\uE007";

async function until(attempt) {
  for (const deadline = Date.now() + 60_000; ; await sleep(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

async function startWebKit(t) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  t.after(() => process.kill(-driver.pid));
  const send = async (path, body) => {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  };
  await until(() => send("/status"));
  const { sessionId } = await send("/session", { capabilities: {} });
  const order = (path, body) => send(`/session/${sessionId}${path}`, body);
  const run = (script, ...args) =>
    order("/execute/sync", { script: `return (${script})(...arguments)`, args });
  const act = async (selector, action, body = {}) => {
    const found = await until(() => order("/element", { using: "css selector", value: selector }));
    await order(`/element/${Object.values(found)[0]}/${action}`, body);
  };
  const textOf = (selector) =>
    [...document.querySelectorAll(selector)].map((each) => each.textContent).join("|");
  const shows = (selector, pattern) =>
    until(async () => assert.match(await run(textOf, selector), pattern));
  return { order, run, act, shows };
}

test("WebKit watches, plays and tests code, from a file", async (t) => {
  assert.ok(ONE_FILE, "name the one-file page in EXPLORER_PAGE");
  assert.ok(onPath("WebKitWebDriver"), "run scripts/setup webkit");
  const { order, run, act, shows } = await startWebKit(t);
  await order("/url", { url: ONE_FILE + CORNERS });
  await shows("dd", /^6\|108\|64$/);
  await act("[name=to]", "value", { text: `0${ENTER}` });
  await shows("#field-problem", /off the board/);
  await act("#undo", "click");
  await shows("#field-problem", /^$/);

  // WebKit throws if the history is written too often.
  await run(() => {
    window.errors = [];
    addEventListener("error", ({ message }) => window.errors.push(message));
    for (let edit = 0; edit < 202; edit++) document.querySelector("[name=safe]").click();
  });
  assert.deepEqual(await run(() => window.errors), []);

  await act("nav [value=play]", "click");
  await shows("#verdict", /^Reach h8/);
  await act("canvas", "value", { text: `\uE014\uE013\uE013${ENTER}` });
  await shows(".moves li", /^a1\|b3$/);

  await act("nav [value=code]", "click");
  const grade = async (problem, language, source) => {
    await shows(".cm-content", /./);
    await run(pasteCode, { problem, language, source });
    await act(".desk .primary", "click");
  };
  await grade("chess", "javascript", routeFinder());
  await shows("#verdict", /^Accepted$/);
  const { place, heard } = await witness(t);
  await grade("infinite", "javascript", trespasser(place));
  await shows(".facts dd", /"control from null"/);
  assert.deepEqual(heard, []);
  if (!HAS_PYTHON) return;
  await grade("infinite", "python", PYTHON);
  await shows("#verdict", /^Accepted$/);
});
