// The package's names. knightpath.d.ts declares them, and docs/javascript.md is their manual.

import { readText } from "./src/values.js";
import { wasm } from "./src/wasm.js";

export { Board } from "./src/board.js";
export { Costs, cheapest, countCheapest } from "./src/costs.js";
export { InvalidInput, KnightpathError, LimitExceeded } from "./src/errors.js";
export { field } from "./src/field.js";
export { readCosts, readMap } from "./src/maps.js";
export { Solver, countRoutes, distance, distances, meet, route } from "./src/solver.js";

export const version = readText(wasm.kp_version());
