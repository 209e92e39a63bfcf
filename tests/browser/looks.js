/** What the eye would find wrong in a scene. test_access.py runs these in the page. */
({
  /** Cards, controls and words that lie on one another. */
  overlaps() {
    const STUCK_ON = ".fan, .badge, .sign, .ghost, .rule, .field.bare span";
    const pieces = [];
    for (const element of document.querySelectorAll(".sqp :is(.card, .button, .tab, input, textarea)")) {
      pieces.push({ element, box: element.getBoundingClientRect() });
    }
    const texts = document.createTreeWalker(document.querySelector(".sqp"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const element = texts.currentNode.parentElement;
      if (element.closest(".card, .button, .tab")) continue;
      const range = document.createRange();
      range.selectNode(texts.currentNode);
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        const leading = height / 5;
        pieces.push({ element, box: { left, right, top: top + leading, bottom: bottom - leading } });
      }
    }
    const shared = (a, b) => ({
      left: Math.max(a.left, b.left),
      right: Math.min(a.right, b.right),
      top: Math.max(a.top, b.top),
      bottom: Math.min(a.bottom, b.bottom),
    });
    const isLarge = (box) => box.right - box.left > 3 && box.bottom - box.top > 3;
    for (const piece of pieces) {
      for (let frame = piece.element; frame.closest(".sqp"); frame = frame.parentElement) {
        const style = getComputedStyle(frame);
        if (style.overflow !== "visible") piece.box = shared(piece.box, frame.getBoundingClientRect());
        if (style.position === "sticky" && frame.closest("table")) piece.isHeading = true; // the rest scrolls under it
      }
    }
    const seen = pieces.filter(
      ({ element, box, isHeading }) =>
        isLarge(box) && !isHeading && element.checkVisibility() && !element.closest(STUCK_ON),
    );
    const name = ({ element }) => `${element.className || element.tagName} "${element.textContent.slice(0, 20)}"`;
    for (const [index, a] of seen.entries()) {
      const b = seen.slice(index + 1).find((b) => isLarge(shared(a.box, b.box)) && !a.element.contains(b.element));
      if (b) return [`${name(a)} and ${name(b)} overlap`];
    }
    return [];
  },

  /** On a phone, a child answers without scrolling past the buttons to find a card that she needs. */
  cardsAfterButtons() {
    const bar = document.querySelector(".buttons:not(:empty)")?.getBoundingClientRect();
    const cards = [...document.querySelectorAll(".sqp .card:not(.seat *)")];
    return cards.some((card) => card.getBoundingClientRect().top >= bar?.bottom) ? ["cards lie under the buttons"] : [];
  },

  /** The stars of a level are read as one sign. */
  wrappedStars() {
    const wraps = (group) => {
      const tops = [...group.querySelectorAll(".star")].map((star) => star.getBoundingClientRect().top);
      return tops.length <= 9 && Math.max(...tops) - Math.min(...tops) > 8;
    };
    const groups = [...document.querySelectorAll(".sqp :is(.strip, .won)")];
    return groups.filter(wraps).map((group) => `the stars of ${group.className} are on two lines`);
  },

  /** The shapes that can be seen, and the states that look different. High contrast must lose none of them. */
  signs() {
    const found = [];
    const isClear = (colour) => /^rgba\(.*, 0\)$/.test(colour);
    const rgb = (colour) => colour.replace(/^rgba?\((\d+, \d+, \d+).*/, "$1");
    const backdrop = (element) => {
      const { backgroundColor, backgroundImage } = getComputedStyle(element);
      if (backgroundImage !== "none") return backgroundImage;
      return isClear(backgroundColor) && element.parentElement ? backdrop(element.parentElement) : backgroundColor;
    };
    const paint = (element, pseudo) => {
      const style = getComputedStyle(element, pseudo);
      const behind = backdrop(pseudo ? element : element.parentElement);
      const standsOut = !isClear(style.backgroundColor) && rgb(style.backgroundColor) !== rgb(behind);
      return style.backgroundImage !== "none" ? style.backgroundImage : standsOut && style.backgroundColor;
    };
    const look = (element) =>
      [element, ...element.querySelectorAll("*")]
        .flatMap((part) => {
          const { color, fill, border, borderBottom, outline, boxShadow, opacity, textDecorationLine } =
            getComputedStyle(part);
          return [paint(part), color, fill, border, borderBottom, outline, boxShadow, opacity, textDecorationLine];
        })
        .join();

    for (const [index, element] of [...document.querySelectorAll(".sqp *")].entries()) {
      const name = `${element.className.baseVal ?? element.className} (${element.tagName} ${index})`;
      for (const pseudo of [null, "::before", "::after"]) {
        const { maskImage, clipPath, content } = getComputedStyle(element, pseudo);
        const isShape = content !== "none" && (maskImage !== "none" || clipPath !== "none");
        if (isShape && paint(element, pseudo)) found.push(`the shape of ${name}`);
      }
      if (element.matches(".bars li") && paint(element)) found.push(`the bar of ${name}`);
      for (const state of ["aria-pressed", "aria-current", "data-on", "data-highlight"]) {
        const value = element.getAttribute(state);
        if (value === null || value === "false") continue;
        const marked = look(element);
        element.removeAttribute(state);
        if (look(element) !== marked) found.push(`${state} on ${name}`);
        element.setAttribute(state, value);
      }
    }
    return found;
  },
});
