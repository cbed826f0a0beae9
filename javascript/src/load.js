// Compiles the WebAssembly. A bundler for browsers takes ../built/embedded.js in place of this
// file, as package.json tells it, so that its users have no second file to serve.

const place = new URL("../built/knightpath.wasm", import.meta.url);

async function readBytes() {
  if (place.protocol === "file:") return (await import("node:fs")).readFileSync(place);
  const response = await fetch(place);
  if (!response.ok) throw new Error(`knightpath could not fetch ${place}: ${response.status}`);
  return response.arrayBuffer();
}

export default new WebAssembly.Module(await readBytes());
