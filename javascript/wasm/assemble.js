// assemble.js MODULE LICENCES writes the package's built files: the WebAssembly, the scripts,
// and the licences of the code in them, which LICENCES lists as NAME=PATH.

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const LARGEST_GZIPPED = 350_000;

const [module, list] = process.argv.slice(2);
const folder = fileURLToPath(new URL("../built", import.meta.url));
const bytes = readFileSync(module);
const { length } = gzipSync(bytes);
if (length >= LARGEST_GZIPPED) {
  throw new Error(`the module has ${length} bytes gzipped, and must stay under ${LARGEST_GZIPPED}`);
}

const licences = readFileSync(list, "utf8")
  .split("\n")
  .map((line) => {
    const [name, ...path] = line.split("=");
    return `== ${name} ==\n\n${readFileSync(path.join("="), "utf8")}`;
  });

mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "knightpath.wasm"), bytes);
writeFileSync(join(folder, "licences.txt"), licences.join("\n"));

// TypeScript lets a CommonJS file use only declarations that are named as CommonJS.
copyFileSync(join(folder, "../knightpath.d.ts"), join(folder, "knightpath.d.cts"));

/** @type {import("esbuild").BuildOptions[]} */
const scripts = [
  { outfile: "knightpath.js" },
  { outfile: "embedded.js", conditions: ["embedded"] },
  // Node gives this to both `import` and `require`, so that an object from one suits the other.
  { outfile: "node.js", platform: "node" },
  // Jest, and Node before 20.19 and 22.12, cannot require an ES module.
  {
    outfile: "knightpath.cjs",
    format: "cjs",
    platform: "node",
    define: { "process.getBuiltinModule": "require", "import.meta.dirname": "__dirname" },
  },
];
for (const script of scripts) {
  buildSync({
    absWorkingDir: folder,
    entryPoints: ["../src/index.js"],
    bundle: true,
    keepNames: true,
    format: "esm",
    target: "es2022",
    external: ["node:*"],
    loader: { ".wasm": "binary" },
    banner: { js: "/*! knightpath (MIT). Its licences.txt has the licences of the code in it. */" },
    ...script,
  });
}
