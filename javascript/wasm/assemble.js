// assemble.js MODULE LICENCES FOLDER writes the package's built files: the WebAssembly, the same as
// a script for bundlers, and the licences of the code in it, which LICENCES lists as NAME=PATH.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const LARGEST_GZIPPED = 300_000;

const [module, list, folder] = process.argv.slice(2);
const bytes = readFileSync(module);
const { length } = gzipSync(bytes);
if (length >= LARGEST_GZIPPED) {
  throw new Error(`the module has ${length} bytes gzipped, and must stay under ${LARGEST_GZIPPED}`);
}

const script = `/*! knightpath, under the MIT licence, with the code that its licences.txt names. */
const text = atob("${bytes.toString("base64")}");
const bytes = new Uint8Array(text.length);
for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
export default new WebAssembly.Module(bytes);
`;

const licences = readFileSync(list, "utf8")
  .split("\n")
  .map((line) => {
    const [name, ...path] = line.split("=");
    return `== ${name} ==\n\n${readFileSync(path.join("="), "utf8")}`;
  });

mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "knightpath.wasm"), bytes);
writeFileSync(join(folder, "embedded.js"), script);
writeFileSync(join(folder, "licences.txt"), licences.join("\n"));
