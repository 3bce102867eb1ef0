/** Talks to the table. Plain HTTP on a home address is no secure context, so little is on offer. */

/** @typedef {"found" | "looking" | "gone" | "stale" | "full"} Reach */

const POLL_MS = 4000; // the table answers within two seconds
const SEND_MS = 3000;
const RETRY_MS = [100, 250, 500, 1000];
const GONE_MS = 15000;

const phone = identity();

/** Where storage is barred, the tab's history keeps the id through a reload. */
function identity() {
  const random = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
  /** @param {unknown[]} kept */
  const choose = (...kept) => String(kept.find((id) => /^[0-9a-f]{32}$/.test(`${id}`)) ?? fresh);
  let id = choose(history.state?.phone);
  try {
    id = choose(localStorage.getItem("phone"), id);
    localStorage.setItem("phone", id);
  } catch {}
  history.replaceState({ phone: id }, "");
  return id;
}

/**
 * Never throws. The status is 0 if no whole answer came in time.
 * @param {"state" | "send" | "clock"} route
 * @param {object} fields
 * @param {number} patience
 * @returns {Promise<{status: number, answer?: unknown}>}
 */
export async function post(route, fields, patience, control = new AbortController()) {
  const timer = setTimeout(() => control.abort(), patience);
  try {
    const response = await fetch(route, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ ...fields, phone }),
      signal: control.signal,
      // With no referrer at all, some browsers would hide the origin too.
      referrerPolicy: "same-origin",
    });
    const { status } = response;
    const text = await response.text();
    return { status, answer: status === 200 ? JSON.parse(text) : undefined };
  } catch {
    return { status: 0 };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * It is not tried again: the table may have got it, and a late move could be a wrong one.
 * @param {object} body
 */
export async function send(body) {
  return (await post("send", { body }, SEND_MS)).status === 204;
}

/**
 * Asks for the screen for as long as the page lives.
 * @param {(screen: import("./types.js").Screen) => void} show Called with each new screen.
 * @param {(reach: Reach) => void} report Called after each attempt.
 */
export function follow(show, report) {
  let current = new AbortController();
  let retry = 0;
  let seen = 0;
  let failures = 0;
  let heardAt = 0;

  /** @param {boolean} atOnce Whether to have an answer even if nothing has changed. */
  async function ask(atOnce) {
    clearTimeout(retry);
    current.abort();
    const control = new AbortController();
    current = control;
    const { status, answer } = await post("state", { seen: atOnce ? 0 : seen }, POLL_MS, control);
    if (control !== current) return;
    if (status !== 200) return fail(status);
    const { version, screen } =
      /** @type {{version: number, screen: import("./types.js").Screen | null}} */ (answer);
    const isNew = version !== seen;
    [seen, failures, heardAt] = [version, 0, Date.now()];
    ask(false);
    report(screen ? "found" : "looking");
    if (screen && isNew) show(screen);
  }

  /** @param {number} status */
  function fail(status) {
    if (status === 404) return report("stale");
    const silence = Date.now() - heardAt;
    retry = setTimeout(() => ask(true), RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
    if (status === 503) report("full");
    else if (failures > 1 && silence > GONE_MS) report("gone");
    else if (failures > 1 || silence >= POLL_MS) report("looking");
  }

  // After sleep a dead connection looks open, so the request on it is given up.
  function wake() {
    [failures, heardAt] = [0, Date.now()];
    ask(true);
  }

  addEventListener("online", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  wake();
}
