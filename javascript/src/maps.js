// Boards and costs from the text of a map, which the library reads.

import { isAbsent, toAtLeast, toOptions, toOrigin, toText } from "./arguments.js";
import { Board } from "./board.js";
import { Costs, CostsOfMap, toCost } from "./costs.js";
import { InvalidInput, shown } from "./errors.js";
import { Layout } from "./layout.js";
import { putBytes, putText } from "./values.js";
import { heap, reserve, wasm, withMemory } from "./wasm.js";

/** @type {(text: unknown) => Uint8Array} */
function toBytes(text) {
  if (text instanceof Uint8Array) return new Uint8Array(text);
  if (typeof text !== "string") {
    throw new InvalidInput(`a map must be a string or a Uint8Array, not ${shown(text)}`);
  }
  if (/^[^\n]*\w\.(map|txt|csv)$/.test(text)) {
    throw new InvalidInput(`${shown(text)} looks like the name of a file; give the text in it`);
  }
  return new TextEncoder().encode(text);
}

/** @type {(text: unknown, options: unknown, costs?: [string, number][]) => Layout} */
function readLayout(text, options, costs) {
  const bytes = toBytes(text);
  const given = toOptions(options, ["origin", "walls"]);
  const origin = isAbsent(given.origin) ? -1 : toOrigin(given.origin);
  const walls = isAbsent(given.walls) ? undefined : toText(given.walls, "walls");
  const characters = costs?.map(([key]) => key).join("\0");
  const values = Int32Array.from(costs ?? [], ([, cost]) => cost);
  /** @param {number} out */
  const make = (out) =>
    wasm.js_board_from_map(
      putBytes(bytes),
      bytes.length,
      origin,
      putText(walls),
      putText(characters),
      putBytes(values),
      values.length,
      out,
    );
  return Layout.of(make, true);
}

/** @type {(text: unknown, options?: unknown) => Board} */
export function readMap(text, options) {
  return new Board(readLayout(text, options));
}

/** @type {(text: unknown, costs: unknown, options?: unknown) => Costs} */
export function readCosts(text, costs, options) {
  if (Object.prototype.toString.call(costs) !== "[object Object]") {
    throw new InvalidInput(`the costs must be like { T: 7 }, not ${shown(costs)}`);
  }
  /** @type {[string, number][]} */
  const table = Object.entries(/** @type {object} */ (costs)).map(([key, cost]) => [
    toText(key, "a key of the costs"),
    toCost(toAtLeast(cost, 0, `the cost of ${shown(key)}`)),
  ]);
  const layout = readLayout(text, options, table);
  const [[minX, maxX], [minY, maxY]] = /** @type {number[][]} */ (layout.bounds(false));
  const area = (maxX - minX + 1) * (maxY - minY + 1);
  return withMemory(() => {
    const values = reserve(4 * area);
    wasm.js_board_costs(layout.handle.use(), values);
    const cells = new Int32Array(heap.buffer, values, area).slice();
    return new Costs(new CostsOfMap(new Board(layout), cells));
  });
}
