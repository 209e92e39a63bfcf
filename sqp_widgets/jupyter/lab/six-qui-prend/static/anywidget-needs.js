// What anywidget 0.11 needs of an old or busy device. It must run before the first widget is made.
{
  const signals = /** @type {any} */ (AbortSignal);

  // Missing before Safari 17.4 and Firefox 124.
  signals.any ??= (/** @type {AbortSignal[]} */ sources) => {
    const first = new AbortController();
    for (const source of sources) {
      if (source.aborted) first.abort(source.reason);
      source.addEventListener("abort", () => first.abort(source.reason), { signal: first.signal });
    }
    return first.signal;
  };

  // A widget whose module takes longer than this to load is drawn, but never hears from its kernel again.
  const ITS_DEADLINE_MS = 2000;
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (ms) => timeout(ms === ITS_DEADLINE_MS ? 120_000 : ms);
}
