/** What to do when a notebook has changed on disk since this page read it: no typed work is written over. */
import { newButton, newNotice, word } from "./notice.js";

/** @param {{cells: {source: string | string[]}[]}} notebook */
const textOf = ({ cells }) => JSON.stringify(cells.map((cell) => [cell.source].flat().join("")));

/** A version is the text of the cells. Outputs come back when the cells are run. */
export class Versions {
  /**
   * @param {any} app
   * @param {any} panel
   */
  constructor(app, panel) {
    this.app = app;
    this.context = panel.context;
    this.notice = newNotice(panel, "versions");
    this.lastSaved = this.current();
    this.lastCopied = "";
  }

  current() {
    return JSON.stringify([...this.context.model.cells].map((cell) => cell.sharedModel.getSource()));
  }

  /** @param {() => Promise<void>} write */
  async save(write) {
    const version = this.current();
    await write();
    this.lastSaved = version;
  }

  /**
   * In place of JupyterLab's "File Changed". Gives the details of the file that this page now stands for.
   * @param {any} file What was to be saved.
   */
  async resolve(file) {
    const { contents } = this.app.serviceManager;
    const { path } = this.context;
    const ours = textOf(file.content);
    const theirs = textOf((await contents.get(path, { content: true })).content);
    if (![ours, this.lastSaved, this.lastCopied].includes(theirs)) {
      if (ours === this.lastSaved) {
        await this.offerReload();
        return this.context.contentsModel; // unchanged, so that the next save meets the other version too
      }
      const copy = await contents.copy(path, path.split("/").slice(0, -1).join("/"));
      this.lastCopied = theirs;
      await this.offerCopy(copy);
    }
    await contents.save(path, file);
    return contents.get(path, { content: false, hash: true });
  }

  async offerReload() {
    this.notice.replaceChildren(await word("newer_version"), await newButton("reload", () => location.reload()));
  }

  /** @param {{name: string, path: string}} copy */
  async offerCopy({ name, path }) {
    this.notice.replaceChildren(
      (await word("two_versions")).replace("{name}", () => name),
      await newButton("open_other", () => this.app.commands.execute("docmanager:open", { path })),
      await newButton("close", () => this.notice.replaceChildren()),
    );
  }
}
