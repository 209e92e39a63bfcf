/** What a keypad types into: a scene's one field, or a box for each card, filled one after the other. */

const BOXES = ".card-box input";
/** Two digits make a card, unless 10 may yet become 104. A space ends a shorter one. */
const WHOLE = /^(10\d|(?!10)\d\d|\d+[\s,;]+)$/;

/** @param {HTMLElement} root @returns {(key: string) => void} A digit, a space, or "" to erase. */
export function keypad(root) {
  /** @param {string} selector */
  const all = (selector) => /** @type {HTMLInputElement[]} */ ([...root.querySelectorAll(selector)]);

  /** @param {HTMLInputElement} box */
  function moveOn(box) {
    box.value = box.value.replace(/^[\s,;]+/, "");
    const next = WHOLE.test(box.value) && all(BOXES)[all(BOXES).indexOf(box) + 1];
    if (!next) return;
    next.focus();
    next.select();
  }

  root.addEventListener("input", (event) => {
    const box = all(BOXES).find((box) => box === event.target);
    if (box && !(/** @type {InputEvent} */ (event).inputType?.startsWith("delete"))) moveOn(box);
  });
  root.addEventListener("click", (event) =>
    all(BOXES)
      .find((box) => box === event.target)
      ?.select(),
  );
  root.addEventListener("mousedown", (event) => {
    if (all(BOXES).length && /** @type {Element} */ (event.target).closest(".keypad")) event.preventDefault();
  });

  return (key) => {
    const boxes = all(BOXES);
    const unfinished = boxes.find((box) => !WHOLE.test(box.value)) ?? boxes[boxes.length - 1];
    let box = boxes.find((box) => box === document.activeElement) ?? unfinished ?? all("input")[0];
    if (!key && !box.value) box = boxes[boxes.indexOf(box) - 1] ?? box;
    else if (key.trim() && box.selectionStart !== box.selectionEnd) box.value = "";
    box.value = key ? (box.value + key).slice(0, box.maxLength) : box.value.trim().slice(0, -1);
    if (!boxes.length) return;
    box.focus();
    if (key) moveOn(box);
  };
}
