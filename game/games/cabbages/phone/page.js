/** Cabbages on a phone. A tap only ever chooses: the big button is all that makes a move. */

import { element, keyed, onTap, picture, setAttribute, setPicture, setText } from "../../dom.js";
import { makeHand } from "./hand.js";
import { keepPass, keptPass } from "./passing.js";
import { showScores, showTally, showTrick, suitSign } from "./table.js";

const ECHO_MS = 450;
const LONG_TEXT = 58;
const LONG_HAND = 24;

/** @typedef {import("./types.js").View} View */

/** @type {import("../../types.js").GamePage["mount"]} */
export function mount(root, shell) {
  /** @type {View} */
  let view;
  /** @type {string[]} */
  let chosen = [];
  /** @type {string | null} */
  let suit = null;
  let naming = false;
  let counting = false;
  let sent = { revision: -1, at: -Infinity };

  const [sign, text] = [picture(), element("p")];
  const [standing, trickStanding] = [element("span"), element("span")];
  const roles = element("div", { class: "standing roles" }, element("span"), element("span"));
  const trick = element("div", { class: "trick" });
  const hand = makeHand(choose, show);
  const scores = element("div", { class: "scores panel" });
  const suits = element("div", { class: "suits" });
  const cancel = element("button", { class: "button" });
  const suitPanel = element("div", { class: "naming panel" }, suits, cancel);
  const tally = element("div", { class: "tally panel" });
  const [hint, points, sort, takeBack] = ["hint", "chart", "cards", "undo"].map((icon) =>
    element("button", { class: "button tool" }, picture(`icons/${icon}`)),
  );
  const go = element("button", { class: "button main" });
  root.append(
    element("div", { class: "banner" }, sign, text),
    element("div", { class: "standing" }, standing, trickStanding),
    roles,
    trick,
    element("div", { class: "middle" }, hand.root, scores, suitPanel, tally),
    element("div", { class: "bar" }, go, hint, points, sort, takeBack),
  );

  const lifted = () => view.hand.find(({ id }) => id === chosen[0]);

  /** @param {import("./types.js").Card} card */
  function choose({ id, refusal }) {
    shell.hush();
    if (!view.asking) return shell.tell(view.words.not_yet);
    if (refusal) return shell.tell(refusal);
    if (chosen.includes(id)) chosen = chosen.filter((other) => other !== id);
    else if (view.pick === 1) chosen = [id];
    else if (chosen.length < view.pick) chosen = [...chosen, id];
    else shell.tell(view.words.enough);
    show();
  }

  /** @param {boolean} on */
  function askForSuit(on) {
    [naming, suit] = [on, null];
    show();
    (on ? suits.querySelector("button") : go)?.focus();
  }

  /**
   * No card stays lifted, or a double tap on Close would play it.
   * @param {boolean} on
   */
  function count(on) {
    [counting, chosen, naming, suit] = [on, [], false, null];
    if (on && view.tally) shell.say(view.tally.text);
    show();
  }

  /** @returns {[string, boolean]} The big button's words, and whether it can be pressed. */
  function nextStep() {
    const { asking, pick, words } = view;
    if (counting) return [words.close, true];
    if (asking === "next-round") return [words.next_round, true];
    if (asking === "pass" && chosen.length === pick) return [words.pass, true];
    if (asking === "pass") return [words.chosen.replace("{count}", `${chosen.length}`), false];
    if (!asking) return [words.wait, false];
    if (!chosen.length) return [words.tap_card, false];
    if (lifted()?.names_suit && !suit) return [words.name_suit, !naming];
    return [words.play, true];
  }

  function proceed() {
    if (!nextStep()[1]) return;
    if (counting) count(false);
    else if (lifted()?.names_suit && !naming) askForSuit(true);
    else if (view.asking === "play") send({ do: "play", card: chosen[0], suit });
    else send({ do: view.asking, cards: chosen });
  }

  /** @param {object} body */
  function send(body) {
    // A double tap is one tap.
    if (view.revision === sent.revision && performance.now() < sent.at + ECHO_MS) return;
    sent = { revision: view.revision, at: performance.now() };
    shell.hush();
    shell.send({ ...body, revision: view.revision });
  }

  onTap(go, proceed);
  onTap(takeBack, () => performance.now() > sent.at + ECHO_MS && send({ do: "take-back" }));
  onTap(hint, () => shell.send({ do: "hint" }));
  onTap(points, () => count(!counting));
  onTap(cancel, () => askForSuit(false));
  onTap(sort, () => {
    hand.order.keep([]);
    show();
  });

  /** @param {import("./types.js").Suit} each */
  function makeSuit(each) {
    const button = element("button", { class: "button" }, suitSign(each), element("span"));
    onTap(button, () => {
      suit = each.code;
      show();
    });
    return button;
  }

  function show() {
    const { asking, words } = view;
    const choosing = asking === "pass" || asking === "play";
    const said = view.hint?.text || view.text;
    root.classList.toggle("my-turn", choosing);
    root.classList.toggle("crowded", view.hand.length > LONG_HAND);
    root.classList.toggle("passing", Boolean(view.roles));
    root.classList.toggle("scored", view.scored);
    setPicture(sign, view.hint ? "icons/hint" : asking ? "koffer/star" : "koffer/hourglass");
    setText(text, said);
    text.classList.toggle("long", said.length > LONG_TEXT);
    setText(standing, view.standing);
    setText(trickStanding, view.trick_standing);
    roles.hidden = !view.roles;
    for (const [at, role] of (view.roles ?? []).entries()) setText(roles.children[at], role);
    showTrick(trick, view);
    tally.hidden = !counting;
    if (counting && view.tally) showTally(tally, view.tally);
    scores.hidden = !view.scored;
    if (view.scored) showScores(scores, view);
    hand.show(view, chosen);
    keepPass(view, chosen);
    hand.root.toggleAttribute("inert", naming || counting);

    suitPanel.hidden = !naming;
    setText(cancel, words.cancel);
    keyed(
      suits,
      naming ? view.suits : [],
      ({ code }) => code,
      makeSuit,
      (button, { code, name }) => {
        setText(button.children[1], name);
        setAttribute(button, "aria-pressed", `${code === suit}`);
        button.classList.toggle("hinted", code === view.hint?.suit);
      },
    );

    const [label, ready] = nextStep();
    setText(go, label);
    // Unlike `disabled`, this leaves a screen reader's focus where it is.
    setAttribute(go, "aria-disabled", `${!ready}`);
    setAttribute(hint, "aria-label", words.hint);
    setAttribute(sort, "aria-label", words.sort);
    setAttribute(takeBack, "aria-label", words.take_back);
    setAttribute(points, "aria-label", words.points);
    setAttribute(points, "aria-pressed", `${counting}`);
    hint.disabled = !choosing || counting;
    points.hidden = !view.tally;
    sort.hidden = !hand.order.ids.length || !view.hand.length;
    takeBack.hidden = !view.may_take_back;
  }

  return {
    update(data) {
      const before = view;
      view = /** @type {View} */ (data);
      if (!before) chosen = keptPass(view);
      if (before && before.revision !== view.revision) {
        hand.order.part(before.hand, view.hand, chosen);
        [chosen, suit, naming] = [[], null, false];
      }
      if (!view.tally || (view.asking && !before?.asking)) counting = false;
      const fresh = news(before, view);
      if (fresh) shell.say(fresh);
      show();
    },
    unmount: hand.close,
  };
}

/**
 * For a screen reader.
 * @param {View | undefined} before
 * @param {View} view
 */
function news(before, view) {
  const sentences = (/** @type {View} */ { trick, text, hint, roles }) => [
    ...trick.map(({ label }) => label),
    text,
    ...(roles ?? []).map((role) => `${role}.`),
    hint?.text ?? "",
  ];
  const old = before ? sentences(before) : [];
  return sentences(view)
    .filter((words) => words && !old.includes(words))
    .join(" ");
}
