// In each language's JupyterLite page, after entrance.js. It talks to kernel.js.
{
  const { words } = /** @type {any} */ (window).sqpSite;
  const child = sessionStorage.getItem("sqp-child") ?? "";
  const newUrl = () => URL.createObjectURL(new Blob(["running"]));
  let running = newUrl();
  const notice = Object.assign(document.createElement("div"), { className: "sqp-notice not-saved", role: "alert" });

  addEventListener("sqp-lab", (/** @type {any} */ { detail: app }) => {
    document.body.append(notice);
    app.commands.commandExecuted.connect((/** @type {any} */ _, /** @type {{id: string}} */ { id }) => {
      if (!id.endsWith(":interrupt-kernel")) return;
      URL.revokeObjectURL(running);
      running = newUrl();
    });
  });

  window.Worker = class extends Worker {
    /** @param {ConstructorParameters<typeof Worker>} options */
    constructor(...options) {
      super(...options);
      this.addEventListener("message", ({ data }) => {
        if (data.sqpFailing !== undefined) notice.textContent = data.sqpFailing ? words.not_saved : "";
      });
    }

    /** @param {[any, any?]} request */
    postMessage(...request) {
      super.postMessage({ sqpPage: { child, running } });
      super.postMessage(...request);
    }
  };
}
