// In each language's JupyterLite page, where NOT_KEPT is replaced with a sentence. It talks to kernel.js.
{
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
        // @ts-expect-error
        if (data.sqpFailing !== undefined) notice.textContent = data.sqpFailing ? NOT_KEPT : "";
      });
    }

    /** @param {[any, any?]} request */
    postMessage(...request) {
      super.postMessage({ sqpPage: { child: sessionStorage.getItem("sqp-child") ?? "", running } });
      super.postMessage(...request);
    }
  };
}
