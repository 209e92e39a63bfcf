/** A stock slider tells a screen reader neither its name nor its value. This goes beside some, and gives them both. */
export default {
  /** @param {{el: HTMLElement}} widget */
  render({ el }) {
    const onceShown = new IntersectionObserver(() => {
      for (const slider of el.closest(".sqp-experiment")?.querySelectorAll(".widget-slider") ?? []) {
        const name = slider.querySelector("label")?.textContent ?? "";
        slider.querySelector('[role="slider"]')?.setAttribute("aria-label", name);
        slider.querySelector(".widget-readout")?.setAttribute("aria-live", "polite");
      }
    });
    onceShown.observe(el);
    return () => onceShown.disconnect();
  },
};
