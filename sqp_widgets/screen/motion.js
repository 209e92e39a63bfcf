/** Cards glide from where they were, and taken cards fly to their taker. */

const TIMING = { duration: 550, easing: "cubic-bezier(.3, 0, .2, 1)" };

/**
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
const shift = (from, to) =>
  `translate(${to.x + to.width / 2 - from.x - from.width / 2}px, ${to.y + to.height / 2 - from.y - from.height / 2}px)`;

/**
 * @param {HTMLElement} root
 * @param {() => void} change Redraws the screen.
 * @param {import("./types.d.ts").Flight | undefined} fly
 */
export function glide(root, change, fly) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return change();
  const cards = () => /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[data-card]")]);
  const before = new Map(cards().map((card) => [card.dataset.card, { card, box: card.getBoundingClientRect() }]));
  change();
  for (const card of cards()) for (const running of card.getAnimations()) running.finish();
  const after = cards().map((card) => ({ card, box: card.getBoundingClientRect() }));
  for (const { card, box } of after) {
    const was = before.get(card.dataset.card)?.box;
    before.delete(card.dataset.card);
    if (was && box.width && Math.hypot(was.x - box.x, was.y - box.y) > box.width / 2) {
      const transform = `${shift(box, was)} scale(${was.width / box.width})`;
      card.animate({ transform: [transform, "none"], zIndex: [5, 5] }, TIMING);
    }
  }
  const taker = [...root.querySelectorAll("[data-seat]")].find((s) => s.getAttribute("data-seat") === fly?.to);
  if (!fly || !taker) return;
  const [frame, target] = [root.getBoundingClientRect(), taker.getBoundingClientRect()];
  fly.cards.forEach((number, index) => {
    const gone = before.get(String(number));
    if (!gone) return;
    const ghost = /** @type {HTMLElement} */ (gone.card.cloneNode(true));
    ghost.removeAttribute("data-card");
    ghost.setAttribute("aria-hidden", "true");
    ghost.classList.add("ghost");
    ghost.style.left = `${gone.box.x - frame.x}px`;
    ghost.style.top = `${gone.box.y - frame.y}px`;
    ghost.style.fontSize = getComputedStyle(root.children[0]).fontSize;
    root.append(ghost);
    const frames = { transform: ["none", `${shift(gone.box, target)} scale(.4)`], opacity: [1, 1, 1, 0] };
    ghost.animate(frames, { ...TIMING, duration: 700, delay: 70 * index }).onfinish = () => ghost.remove();
  });
}
