// A Voilà page gives its kernel back as it is left. Voilà's own way is `beforeunload`, which an iPad never fires.
addEventListener("beforeunload", (event) => event.stopImmediatePropagation());

addEventListener("pagehide", () => {
  const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data")?.textContent || "{}");
  if (!kernelId) return;
  // The server wants this cookie sent back, but `sqp show` never sets it.
  const xsrf = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1];
  const random = crypto.getRandomValues(new Uint32Array(4)).join("x");
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  if (!xsrf()) document.cookie = `_xsrf=${random}; path=/; samesite=strict`;
  navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, new URLSearchParams({ _xsrf: xsrf() ?? "" }));
});

// The Back button may bring the page out of the browser's memory, with no kernel.
addEventListener("pageshow", (event) => event.persisted && location.reload());
