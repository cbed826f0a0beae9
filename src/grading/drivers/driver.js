// Serves a student's JavaScript function to `knight grade`. See README.md.
import { Buffer } from "node:buffer";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, readSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { load } from "./calling.js";

const [QUESTIONS, REPLIES] = [3, 4];
const [usual, forms, name, readsInput, folder] = process.argv.splice(2);
const home = pathToFileURL(`${folder}/`);
const { exit } = process;

/** Each is short and waits for its reply, so one read is one line. It is empty at the end. */
function nextQuestion() {
  const bytes = Buffer.alloc(256);
  return bytes.toString("utf8", 0, readSync(QUESTIONS, bytes));
}

/**
 * The source is not run where it was saved, so its imports need whole addresses. Like a bundler,
 * this lets them leave out their ending.
 * @param {string} source
 */
function withWholeImports(source) {
  return source.replace(/\b(from|import)(\s*)["'](\.\.?\/[^"'\n]*)["']/g, (_, word, gap, path) => {
    const withEnding = new URL(`${path}.js`, home);
    const address = existsSync(withEnding) ? withEnding : new URL(path, home);
    return word + gap + JSON.stringify(address);
  });
}

/**
 * A syntax error does not know its line, but Node prints it.
 * @param {string} source
 * @param {string} reply
 */
function withLine(source, reply) {
  const type = /^\s*(import|export)\b/m.test(source) ? "module" : "commonjs";
  const options = ["--check", `--input-type=${type}`];
  const { stderr } = spawnSync(process.execPath, options, { input: source, encoding: "utf8" });
  const [, line, error] = stderr.match(/^\[stdin\]:(\d+)$.*?^(SyntaxError[^\n]*)/ms) ?? [];
  return line ? `broken ${line} ${error}` : reply;
}

// What the file starts as it loads, such as a reader of standard input, must not end the process.
process.on("uncaughtException", () => {});
Object.assign(process, { exit() {} });
nextQuestion();
const source = readFileSync("solution.js", "utf8");
const wanted = { usual, forms, name, readsInput: readsInput !== "", require: createRequire(home) };
const { reply, call } = await load(withWholeImports(source), wanted);
Object.assign(process, { exit });
writeFileSync(REPLIES, `${reply.startsWith("broken") ? withLine(source, reply) : reply}\n`);
for (let question; (question = nextQuestion());) {
  writeFileSync(REPLIES, `${call(question.slice(question.indexOf(" ") + 1))}\n`);
}
exit();
