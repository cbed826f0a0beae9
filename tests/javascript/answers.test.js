import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import * as kp from "knightpath";

const { Board, Costs, Solver } = kp;
const same = assert.deepEqual;
const FAR = 10n ** 18n;

test("the version is the library's, and the declarations name what is exported", () => {
  const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
  same(
    JSON.parse(read("package.json")).version,
    kp.version,
    "run npm version, as in CMakeLists.txt",
  );
  const declared = read("javascript/knightpath.d.ts").matchAll(
    /^export (?:function|class|const) (\w+)/gm,
  );
  same(new Set(Array.from(declared, ([, name]) => name)), new Set(Object.keys(kp)));
});

test("require gives the same objects as import", { skip: !process.features.require_module }, () => {
  same({ ...createRequire(import.meta.url)("knightpath") }, { ...kp });
});

test("require and import work where an ES module cannot be required", () => {
  const flags = process.features.require_module ? ["--no-experimental-require-module"] : [];
  const program = `console.log(require("knightpath").distance("a1", "h8"));
    import("knightpath").then((kp) => console.log(kp.distance("a1", "b2")));`;
  const cwd = new URL("../..", import.meta.url);
  same(`${execFileSync(process.execPath, [...flags, "-e", program], { cwd })}`, "6\n4\n");
});

test("a modulus may have 64 bits", () => {
  const ends = [
    [0, 0],
    [400, 0],
  ];
  for (const mod of [2n ** 61n - 1n, 2n ** 64n - 1n]) {
    same(kp.countRoutes(...ends, { mod }), kp.countRoutes(...ends) % mod);
  }
});

test("names mean 8x8 and pairs the plane, and no route is null", () => {
  same(kp.distance([0, 0], [5, 5]), 4);
  same(kp.distance("a1", "b2"), 4);
  same(kp.distance("1,1", Int8Array.of(2, 2)), 2);
  same(kp.distance([0, 0], [1, 0], { piece: "camel" }), null);
  same(kp.route([0, 0], [1, 0], { piece: [1, 3] }), null);
  same(kp.countRoutes([0, 0], [1, 0], { piece: "camel" }), 0n);
  same(
    kp.meet(
      [
        [0, 0],
        [1, 0],
      ],
      { piece: "camel" },
    ),
    null,
  );
  same(kp.route("a1", "c5").join(" "), "1,1 2,3 3,5");
  same(kp.route("a1", "a1"), [[1, 1]]);
  same(kp.countRoutes("a1", "h8"), 108n);
  same(kp.countRoutes("a1", "h8", { mod: 100 }), 8n);
  same(
    kp.distance([3, 3], [0, 0], {
      jumps: [
        [1, 2],
        [2, 1],
      ],
    }),
    null,
  );
  same(kp.distance([0, 0], [5, 5], { board: undefined, piece: null, maxTime: Infinity }), 4);
});

test("BigInts are answered in BigInts, and large numbers exactly", () => {
  same(kp.distance([0n, 0n], [FAR, 0n]), FAR / 2n);
  same(kp.distance([0, 0], [-FAR, 0]), FAR / 2n);
  same(kp.distance([0, 0], [-(2 ** 52), 0]), 2 ** 51);
  same(kp.route([FAR, 0], [FAR - 1n, 2]), [
    [FAR, 0n],
    [FAR - 1n, 2n],
  ]);
  same(
    kp.meet([
      [0n, 0n],
      [FAR, FAR / 2n],
    ]).turns,
    FAR / 4n,
  );
  same(kp.field([FAR, 0n], { within: 1 }).at([FAR - 2n, -1]), 1n);
  same(Board.sized(FAR, 3).bounds, [
    [1n, FAR],
    [1n, 3n],
  ]);
});

test("a route that outgrows the first buffer is whole", () => {
  const route = kp.route([0, 0], [200_000, 100_000]);
  same(
    route,
    Array.from({ length: 100_001 }, (_, moves) => [2 * moves, moves]),
  );
});

test("boards have bounds, origins and walls, and never change", () => {
  same(new Board([-2, 4], [0, null]).bounds, [
    [-2, 4],
    [0, null],
  ]);
  same(Board.quadrant(0).bounds, [
    [0, null],
    [0, null],
  ]);
  same(kp.route("a1", "b3", { board: Board.sized(8, 8, 0) }).join(" "), "0,0 1,2");
  const open = Board.sized(8, 8);
  const shut = open.withBlocked(new Set(["b3", [3, 2]]));
  const ajar = shut.withOpen(["c2", "h1"]);
  same(
    [open, shut, ajar].map((board) => kp.distance("a1", "h8", { board })),
    [6, null, 6],
  );
  same(
    ["b3", "c2", [99, 99]].map((square) => ajar.isBlocked(square)),
    [true, false, false],
  );
  same(kp.distance([0, 0], [2e9, 1e9], { board: Board.infinite().withBlocked([[2, 1]]) }), 1e9 + 2);
});

test("rows, a mask and a map give the same board", () => {
  const mask = Uint8Array.of(0, 0, 0, 0, 0, 0, 255, 0, 0, 0, 0, 0);
  const boards = [
    Board.fromMask(4, 3, mask),
    Board.fromArray([[0, 0, 0, 0], [false, false, true, false], new Uint8Array(4)]),
    kp.readMap("....\n..#.\n....\n", { origin: 0 }),
    kp.readMap(
      Buffer.from("type octile\r\nheight 3\r\nwidth 4\r\nmap\r\n....\r\n..T.\r\n....\r\n"),
    ),
    kp.readMap("0000\n0010\n0000", { walls: "1", origin: 0 }),
  ];
  mask.fill(1);
  for (const board of boards) {
    same(kp.field([0, 0], { board }).toArray(), Int32Array.of(0, 3, 2, 5, 3, 4, -1, 2, 4, 1, 4, 3));
    same(kp.route("a1", "a1", { board }), [[0, 2]]);
    same(kp.distance([0, 0], [2, 1], { board: board.withOpen([[2, 1]]) }), 1);
  }
  same(kp.route("K", "H", { board: kp.readMap("K..#.\n.#...\n....H") }).join(" "), "1,1 3,2 5,3");
});

test("a solver keeps its board and piece", () => {
  const solver = new Solver(Board.sized(3, 3), { piece: "knight" });
  same(solver.distance("a1", "c3"), 4);
  same([solver.reachable("a1", "b2"), solver.reachable("a1", "c3")], [false, true]);
  same(solver.route("a1", "b3").length, 2);
  same([solver.countRoutes("a1", "c3"), solver.countRoutes("a1", "c3", { mod: 2n })], [2n, 0n]);
  same(solver.meet(["a1", "c3"]).turns, 2);
  same(solver.distances(1, 1, [2, 3], [2, 3]), Int32Array.of(-1, 4));
});

test("a meeting has its turns, square, moves and routes, by each rule", () => {
  const { turns, square, moves, routes } = kp.meet([
    [0, 0],
    [4, 2],
  ]);
  same([turns, square, moves], [1, [2, 1], 2]);
  same(routes.map(String), ["0,0,2,1", "4,2,2,1"]);
  same(kp.meet(["a1", "b3"], { wait: false }), null);
  const crowd = [
    [0, 0],
    [0, 0],
    [0, 0],
    [8, 4],
  ];
  same([kp.meet(crowd).moves, kp.meet(crowd, { minimize: "moves" }).moves], [8, 4]);
  const distant = kp.meet(
    [
      [0, 0],
      [400, 200],
    ],
    { maxMoves: 5 },
  );
  same(distant.turns, 100);
  assert.throws(() => distant.routes, { limit: "moves" });
});

test("a field has a view, several sources and routes", () => {
  const near = kp.field([0, 0], { within: 1, window: [[0, null], null] });
  same(near.bounds, [
    [0, 2],
    [-2, 2],
  ]);
  same(near.squares().join(" "), "1,-2,1 2,-1,1 0,0,0 2,1,1 1,2,1");
  same(
    [...near.histogram()],
    [
      [0, 1],
      [1, 4],
    ],
  );
  same(
    [
      [2, 1],
      [1, 1],
      [-2, 1],
      [3, -1],
      [0, 9],
      [1, -3],
    ].map((each) => near.at(each)),
    [1, null, null, null, null, null],
  );
  same([near.routeTo([2, 1]).join(" "), near.routeTo([1, 1])], ["0,0 2,1", null]);
  same(kp.field(["a1", "h8"]).routeTo("g6").join(" "), "8,8 7,6");
  const far = kp.field([0, 0], {
    window: [
      [2 ** 40, 2 ** 40],
      [0, 0],
    ],
  });
  same(far.toArray(), Float64Array.of(2 ** 39));
});

test("costs come from rows or from a map", () => {
  const piece = "wazir";
  for (const costs of [
    new Costs([[1, 9, 1, -1], Int32Array.of(1, 2, 1, -5)]),
    kp.readCosts(".T.#\n.~.#\n", { TU: 9, "~": 2 }, { origin: 0 }),
  ]) {
    const { cost, route } = kp.cheapest([0, 0], [2, 0], costs, { piece });
    same([cost, route.join(" ")], [5, "0,0 0,1 1,1 2,1 2,0"]);
    same(kp.cheapest([0, 0], [3, 0], costs, { piece }), null);
    same(kp.cheapest([0n, 0n], [2, 1], costs).cost, 1n);
    same(kp.countCheapest([0, 0], [2, 0], costs, { piece }), 1n);
    same(
      [...kp.field([0, 0], { board: costs, piece, within: 8 }).histogram().keys()],
      [0, 1, 3, 4, 5],
    );
    same([costs.at([1, 0]), costs.at([3, 0]), costs.at([0, 7])], [9, null, null]);
    same(kp.distance([0, 0], [2, 0], { board: costs.board, piece }), 2);
  }
});

test("arrays of every kind agree with single questions", () => {
  const boards = [
    Board.infinite(),
    Board.sized(101, 101, 0),
    Board.sized(101, 101, 0).withBlocked([[2, 1]]),
  ];
  const columns = [7, 11, 13, 17].map((step) =>
    Array.from({ length: 203 }, (_, at) => (at * at * step + step) % 101),
  );
  const [fromX, fromY, toX, toY] = columns;
  for (const board of boards) {
    const expected = fromX.map(
      (x, at) => kp.distance([x, fromY[at]], [toX[at], toY[at]], { board }) ?? -1,
    );
    for (const kind of [Array, Int32Array, Uint8Array, Uint32Array, Float32Array, Float64Array]) {
      same(
        kp.distances(...columns.map((each) => kind.from(each)), { board }),
        Int32Array.from(expected),
      );
    }
    for (const kind of [Array, BigInt64Array, BigUint64Array]) {
      same(
        kp.distances(...columns.map((each) => kind.from(each, BigInt)), { board }),
        BigInt64Array.from(expected, BigInt),
      );
    }
  }
});

test("arrays take one value for all, and widen when they must", () => {
  same(kp.distances(0, 0, [], []), new Int32Array());
  same(kp.distances(0, 0, Int32Array.of(9, 2, 5).subarray(1), [1, 5]), Int32Array.of(1, 4));
  same(kp.distances(0, 0, Int32Array.of(2e9), 0), Int32Array.of(1e9));
  same(kp.distances(-1e9, -1e9, [1e9], 1e9, { piece: "wazir" }), Float64Array.of(4e9));
  same(kp.distances(0n, 0, [2, FAR], 0), BigInt64Array.of(2n, FAR / 2n));
});
