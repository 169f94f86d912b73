// Requests to the box.

import { t } from "./words.js";

/** @import { Command } from "./types.js" */

const PATIENCE_MS = 8000;
const RETRY_AFTER_MS = [300, 1000, 2000];

/** A refusal, worded for the player. `status` is 0 when the box did not answer. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} message
   * @param {any} [answer] The whole of the box's reply.
   */
  constructor(status, message, answer) {
    super(message);
    this.status = status;
    this.answer = answer;
  }
}

/**
 * @param {string} path
 * @param {Record<string, string | number>} [query]
 */
export function get(path, query) {
  const pairs = Object.entries(query ?? {}).map(([name, value]) => [name, String(value)]);
  return request("GET", query ? `${path}?${new URLSearchParams(pairs)}` : path, undefined, PATIENCE_MS);
}

/**
 * @param {string} path
 * @param {unknown} body Sent as JSON, unless it is a file.
 */
export function post(path, body = {}) {
  return request("POST", path, body);
}

/**
 * Sends a command, again if need be: its id makes the box act on it once only.
 * @param {Command} command
 * @returns {Promise<{revision: number}>}
 */
export async function sendCommand(command) {
  const id = [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");
  for (let tries = 0; ; tries++) {
    try {
      return await request("POST", "/api/commands", { ...command, id }, PATIENCE_MS);
    } catch (error) {
      if (!(error instanceof ApiError) || error.status || tries === RETRY_AFTER_MS.length) throw error;
      await new Promise((resume) => setTimeout(resume, RETRY_AFTER_MS[tries]));
    }
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} body
 * @param {number} [patienceMs]
 * @returns {Promise<any>}
 */
export async function request(method, path, body = method === "GET" ? undefined : {}, patienceMs) {
  const isFile = body instanceof Blob;
  const stop = new AbortController();
  const timer = patienceMs && setTimeout(() => stop.abort(), patienceMs);
  let reply, answer;
  try {
    reply = await fetch(path, {
      method,
      headers: {
        ...(body ? { "Content-Type": isFile ? "application/octet-stream" : "application/json" } : {}),
        "X-Clock-Ms": String(Date.now()), // a box with no internet takes the date from an owner's phone
      },
      body: isFile ? body : JSON.stringify(body),
      signal: stop.signal,
    });
    const type = reply.headers.get("Content-Type") ?? "";
    answer = type.includes("json") ? await reply.json() : type.includes("zip") ? await reply.blob() : null;
  } catch {
    throw new ApiError(0, t("page-no-answer"));
  } finally {
    clearTimeout(timer);
  }
  if (reply.ok) return answer;
  if (reply.status === 401 && location.pathname !== "/join") location.assign("/join");
  // The cause is the error without its rule's id, which is in no player's book.
  const why = answer?.cause ?? answer?.error ?? t("page-failed", { status: reply.status });
  throw new ApiError(reply.status, why, answer);
}
