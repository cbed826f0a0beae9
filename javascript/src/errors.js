/** @import {Limit} from "../knightpath.js" */

export class KnightpathError extends Error {
  name = "KnightpathError";
}

export class InvalidInput extends KnightpathError {
  name = "InvalidInput";
}

export class LimitExceeded extends KnightpathError {
  name = "LimitExceeded";

  /**
   * @param {string} message
   * @param {Limit} limit
   */
  constructor(message, limit = "size") {
    super(message);
    this.limit = limit;
  }
}

/**
 * A caller's value, briefly, for a message.
 * @type {(value: unknown) => string}
 */
export function shown(value) {
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  const kind = value.constructor?.name ?? "Object";
  return kind === "Object" ? "an object" : `an object of the class ${kind}`;
}
