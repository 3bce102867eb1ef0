/** Probes the table's clock. The steady traffic also keeps the phone's Wi-Fi from dozing. */

import { post } from "./link.js";

const PROBE_MS = 50;
const PATIENCE_MS = 1000;

/** @type {object | null} */
let running = null;

/** @param {boolean} on */
export async function keepTime(on) {
  if (on === Boolean(running)) return;
  const run = on ? {} : null;
  running = run;
  while (run && running === run) {
    const { status } = await post("clock", { sent: performance.now() }, PATIENCE_MS);
    await new Promise((resume) => setTimeout(resume, status === 200 ? PROBE_MS : PATIENCE_MS));
  }
}
