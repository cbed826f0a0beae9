// What the WebAssembly module exports: <knightpath/knightpath.h>, and the functions in ../wasm.
// The build takes the list of functions from here. A struct is passed and returned by its address.

type Address = number;
type Status = number;

// prettier-ignore
export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(bytes: number): Address;
  free(block: Address): void;

  kp_version(): Address;
  kp_last_error(): Address;
  kp_last_limit(): number;
  kp_default_limits(result: Address): void;
  kp_solver_with_jumps(solver: Address, jumps: Address, count: number, out: Address): Status;
  kp_solver_with_limits(solver: Address, limits: Address, out: Address): Status;
  kp_solver_free(solver: Address): void;
  kp_distance(solver: Address, from: Address, to: Address, moves: Address): Status;
  kp_reachable(solver: Address, from: Address, to: Address, reachable: Address): Status;
  kp_distances(solver: Address, fromX: Address, fromY: Address, toX: Address, toY: Address, count: number, moves: Address): Status;
  kp_distances32(solver: Address, fromX: Address, fromY: Address, toX: Address, toY: Address, count: number, moves: Address): Status;
  kp_route(solver: Address, from: Address, to: Address, squares: Address, room: number, size: Address): Status;
  kp_count_routes(solver: Address, from: Address, to: Address, modulus: bigint, digits: Address, room: number, size: Address): Status;
  kp_meet(solver: Address, pieces: Address, count: number, rule: number, meeting: Address): Status;
  kp_meeting_routes(solver: Address, pieces: Address, count: number, rule: number, squares: Address, room: number, size: Address): Status;
  kp_costs_new(solver: Address, values: Address, count: number, out: Address): Status;
  kp_costs_free(costs: Address): void;
  kp_cheapest(costs: Address, from: Address, to: Address, cost: Address, squares: Address, room: number, size: Address): Status;
  kp_count_cheapest(costs: Address, from: Address, to: Address, modulus: bigint, digits: Address, room: number, size: Address): Status;
  kp_field_new(solver: Address, sources: Address, count: number, window: Address, within: bigint, out: Address): Status;
  kp_field_from_costs(costs: Address, sources: Address, count: number, window: Address, within: bigint, out: Address): Status;
  kp_field_free(field: Address): void;
  kp_field_bounds(field: Address, bounds: Address): Status;
  kp_field_values(field: Address, values: Address, room: number, size: Address): Status;
  kp_field_route(field: Address, to: Address, squares: Address, room: number, size: Address): Status;

  js_board_new(bounds: Address, origin: number, out: Address): Status;
  js_board_from_mask(width: bigint, height: bigint, blocked: Address, origin: number, out: Address): Status;
  js_board_from_map(text: Address, size: number, origin: number, walls: Address, characters: Address, costs: Address, count: number, out: Address): Status;
  js_board_with_walls(board: Address, blocked: Address, blockedCount: number, open: Address, openCount: number, out: Address): Status;
  js_board_free(board: Address): void;
  js_board_bounds(board: Address, bounds: Address): void;
  js_board_is_blocked(board: Address, square: Address): number;
  js_board_costs(board: Address, values: Address): void;
  js_board_locate(board: Address, text: Address, mustBeOnBoard: number, square: Address): Status;
  js_bytes_in_use(): number;
  js_field_cells(field: Address): Address;
  js_solver_new(board: Address, piece: Address, out: Address): Status;
}
