/** Probes the table's clock. The steady traffic also keeps the phone's Wi-Fi from dozing. */

import { post } from "./link.js";

const PROBE_MS = 50; // clocks.py counts on it
const PATIENCE_MS = 1000;
const AT_ONCE = 5;
const SPARE_EVERY = 40;
const OLDEST_STAMP_MS = 1000;

/** @type {AbortController | null} Of the latest probe, while time is kept. */
let current = null;
let timer = 0;

/** @param {boolean} on */
export function keepTime(on) {
  if (on === Boolean(current)) return;
  clearTimeout(timer);
  current?.abort();
  current = null;
  if (on) probe(0, null);
}

/**
 * When an event happened. Some old browsers stamp events by another clock than the probes'.
 * @param {Event} event
 */
export function timeOf({ timeStamp }) {
  const now = performance.now();
  return timeStamp <= now && timeStamp > now - OLDEST_STAMP_MS ? timeStamp : now;
}

/**
 * @param {number} count The first few follow each other without a rest.
 * @param {number[] | null} last When the probe before was sent, arrived and was answered.
 */
async function probe(count, last) {
  const control = new AbortController();
  current = control;
  const sent = performance.now();
  const asked = post("clock", { last }, PATIENCE_MS, control);
  // Two at once keep a spare connection open, so that a slap need not wait for a handshake.
  if (count % SPARE_EVERY === AT_ONCE) post("clock", {}, PATIENCE_MS);
  const { status, answer } = await asked;
  if (control !== current) return;
  if (status === 200) {
    const times = [sent, /** @type {{arrived: number}} */ (answer).arrived, performance.now()];
    timer = setTimeout(probe, count < AT_ONCE ? 0 : PROBE_MS, count + 1, times);
  } else {
    timer = setTimeout(probe, status ? PATIENCE_MS : 5 * PROBE_MS, 0, null);
  }
}

/** The page's clock may have stood still, and a probe on a dead connection would hang. */
function wake() {
  if (!current || document.hidden) return;
  keepTime(false);
  keepTime(true);
}

addEventListener("online", wake);
addEventListener("pageshow", wake);
document.addEventListener("visibilitychange", wake);
