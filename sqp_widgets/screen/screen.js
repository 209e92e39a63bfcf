/** Draws snapshots and sends actions. It knows neither the rules nor its host. */
import { adultLayout } from "./adult.js";
import { h, morph } from "./dom.js";
import { icon, unbrokenSums } from "./elements.js";
import { keypad } from "./keypad.js";
import { glide } from "./motion.js";
import { draw } from "./parts.js";
import { adjustShield, raiseShield } from "./shield.js";
import { onVoices, readsAlways, speak, toggleAlways, voiceFor } from "./voice.js";

/** @import * as P from "./types.d.ts" */

const DOUBLE_CLICK_MS = 400;
/** @type {Record<string, string>} */
const VERDICTS = { good: "check", oops: "close" };
const AREAS = /** @type {const} */ (["main", "side", "foot", "buttons"]);
/** Where the focus goes when what held it is gone. The hand and the table come before the rivals' seats. */
const FOCUS_ORDER = [
  "[data-eager]",
  ".primary[data-do]",
  ".foot button[data-do]",
  ".screen > :not(.top) button[data-do]:not(.reveal, .seat)",
  ".screen",
];

/** @param {P.Snapshot} scene */
function layout(scene) {
  if (scene.adult) return adultLayout(scene, scene.adult);
  const { title, strip, tools, words } = scene;
  /** @param {P.Chip} step */
  const chip = (step) =>
    h("li", { "data-on": step.on, "aria-label": step.label }, icon(step.icon), step.text && h("span", {}, step.text));
  /** @param {string} label */
  const own = (label) => ({ type: "button", class: "button tool", "aria-label": label, title: label });
  const hasVoice = Boolean(voiceFor(scene.lang));
  const always = { "data-voice": "always", "data-key": "voice", "aria-pressed": String(readsAlways()) };
  const bull = h("i", { class: "mascot" });
  return h(
    "div",
    { class: "screen", lang: scene.lang, role: "group", "aria-label": title, tabindex: -1, "data-at": scene.at },
    h(
      "div",
      { class: "top" },
      h("b", { class: "title" }, title),
      h("ul", { class: "strip" }, strip.map(chip)),
      tools.map(draw),
      hasVoice && h("button", { ...own(words.read_all), ...always }, icon("speak")),
      document.fullscreenEnabled &&
        h("button", { ...own(words.full), "data-full": "", "data-key": "full" }, icon("full")),
    ),
    h(
      "div",
      { class: "speech", "data-tone": scene.tone },
      hasVoice ? h("button", { ...own(words.read), class: "reader", "data-voice": "once" }, bull, icon("speak")) : bull,
      scene.tone in VERDICTS && h("i", { class: "verdict" }, icon(VERDICTS[scene.tone])),
      h("p", { role: "status" }, unbrokenSums(scene.say)),
    ),
    AREAS.map((area) => h("div", { class: area }, scene[area].map(draw))),
    scene.warning && h("p", { class: "text aside warning", role: "alert" }, scene.warning),
    scene.aloud && h("p", { class: "text aside warning if-no-voice" }, words.no_voice),
  );
}

/**
 * @param {HTMLElement} host
 * @param {(action: {at: string, do: string, fields: Record<string, string>}) => void} send
 */
export function mount(host, send) {
  // JupyterLab would otherwise take the keys for its own shortcuts.
  const root = /** @type {HTMLElement} */ (h("div", { class: "sqp", "data-lm-suppress-shortcuts": "true" }, h("div")));
  host.append(root);
  const type = keypad(root);
  /** @type {P.Snapshot} */
  let scene;
  /** What was tapped and waits to be confirmed. @type {DOMStringMap | undefined} */
  let tapped;
  let lastSent = -DOUBLE_CLICK_MS;
  /** @type {Record<string, string>} */
  let sent = {};
  let timer = 0;
  /** The last sentence that was on screen. @type {string | undefined} */
  let said;

  /** @param {string} selector */
  const all = (selector) => /** @type {HTMLInputElement[]} */ ([...root.querySelectorAll(selector)]);

  const typed = () => Object.fromEntries(all("[name]").map((field) => [field.name, field.value]));

  /** @param {string} action */
  function act(action) {
    lastSent = performance.now();
    sent = typed();
    send({ at: scene.at, do: action, fields: sent });
  }

  function paint() {
    const hadFocus = root.contains(document.activeElement);
    /** @param {P.Part} part */
    const confirm = (part) =>
      part.kind === "button" && part.confirms && tapped ? { ...part, text: tapped.confirm ?? "", do: tapped.do } : part;
    const say = tapped?.tell ?? scene.say;
    root.toggleAttribute("data-no-voice", !voiceFor(scene.lang));
    // Were the screen to shrink, what is under it in the page would slide under the finger.
    if (lastSent > 0 && !document.fullscreenElement) root.style.minHeight = `${root.offsetHeight}px`;
    morph(root.children[0], layout({ ...scene, say, buttons: scene.buttons.map(confirm) }));
    const isOneOfMany = said === undefined && document.querySelectorAll(".sqp").length > 1;
    if (say !== said && (readsAlways() || scene.aloud) && !isOneOfMany) speak(say, scene);
    said = say;
    for (const choice of all("[data-confirm]")) choice.ariaPressed = String(choice.dataset.do === tapped?.do);
    if (hadFocus && (!root.contains(document.activeElement) || document.activeElement?.ariaDisabled)) {
      FOCUS_ORDER.flatMap(all)[0].focus({ preventScroll: true });
    }
  }

  /** @param {P.Snapshot} snapshot */
  function show(snapshot) {
    const moved = snapshot.at !== scene?.at;
    scene = snapshot;
    if (moved) tapped = undefined;
    glide(root, paint, moved ? scene.fly : undefined);
    adjustShield();
    clearTimeout(timer);
    if (scene.auto) timer = setTimeout(act, scene.auto.after, scene.auto.do);
    if (!moved) return;
    for (const input of all("[name]")) {
      // What a quick typist has added since pressing Enter stays.
      const ahead = input.dataset.eager && input.value.startsWith(sent[input.name]);
      input.value = ahead ? input.value.slice(sent[input.name].length) : (input.getAttribute("value") ?? "");
    }
    if (root.contains(document.activeElement)) all("[data-eager]")[0]?.focus({ preventScroll: true });
  }

  root.addEventListener("click", (event) => {
    const data = /** @type {Element} */ (event.target).closest("button")?.dataset;
    // The answer to a first click comes so fast that the second would press the next scene's button.
    if (!data || (event.detail > 1 && performance.now() - lastSent < DOUBLE_CLICK_MS)) return;
    if (data.full !== undefined) {
      if (document.fullscreenElement === root) document.exitFullscreen();
      else root.requestFullscreen();
    } else if (data.voice) {
      if (data.voice === "always") toggleAlways();
      paint();
      if (data.voice === "once" || readsAlways()) speak(said ?? "", scene);
    } else if (data.type !== undefined) {
      type(data.type);
    } else if (data.confirm) {
      tapped = { ...data };
      paint();
      all(".primary")[0]?.scrollIntoView({ block: "nearest" });
      if (event.detail === 0) all(".primary")[0].focus();
    } else if (data.do) {
      if (event.detail) raiseShield(event);
      act(data.do);
    }
  });

  root.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.change) act(target.dataset.change);
  });

  // What an adult types is saved at each key, and shows that she is still there.
  root.addEventListener("input", ({ target }) => {
    const isText = /** @type {Element} */ (target).matches(".field :is(input, textarea)");
    if (scene.adult && isText) send({ at: scene.at, do: "typing", fields: typed() });
  });

  /** A presenter's remote also reaches the screen in the middle of the window. @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const inside = root.contains(target);
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (target.closest("input, textarea, [contenteditable=true], [role=menu], [role=slider]")) {
      if (inside && event.key === "Enter" && target.dataset.do && !event.repeat) act(target.dataset.do);
      const isEmpty = target instanceof HTMLInputElement && !target.value;
      if (!inside || !(event.key.startsWith("Page") || (isEmpty && event.key.startsWith("Arrow")))) return;
    }
    const central =
      !target.closest(".sqp") && root.contains(document.elementFromPoint(innerWidth / 2, innerHeight / 2));
    const [digits] = all("input[inputmode]");
    if ((inside || central) && digits && /^\d$/.test(event.key)) {
      event.stopPropagation(); // JupyterLab would turn the cell into a heading
      return digits.focus();
    }
    const button =
      (inside || central) && all("[data-keys]").find((b) => b.dataset.keys?.split(" ").includes(event.key));
    if (!button) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) button.click();
  }
  window.addEventListener("keydown", onKey, true);
  root.addEventListener("keydown", (event) => event.stopPropagation());
  const loosen = () => root.style.removeProperty("min-height");
  window.addEventListener("resize", loosen);
  const ignoreVoices = onVoices(() => scene && paint());

  return {
    show,
    close() {
      clearTimeout(timer);
      window.removeEventListener("keydown", onKey, true);
      window.removeEventListener("resize", loosen);
      ignoreVoices();
    },
  };
}
