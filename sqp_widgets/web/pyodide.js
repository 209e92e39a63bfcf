/**
 * Starts Pyodide in a worker from what the page holds, with no request.
 *
 * Opened as file://, only a worker made from a data: URL and importing data: URLs runs in every browser.
 * It has no origin, so it can store nothing. WebKit hangs there on a Blob.
 */

/** @param {string} text */
function byHand(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** Browsers have had their own, much faster, since 2025. @type {typeof byHand} */
const fromBase64 = /** @type {any} */ (Uint8Array).fromBase64 ?? byHand;

/** @param {string} text Gzipped, in base 64. */
export async function unpack(text) {
  const plain = new Response(fromBase64(text)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(plain).arrayBuffer());
}

/** @param {string} text */
async function importPacked(text) {
  const source = new TextDecoder().decode(await unpack(text));
  return import(`data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`);
}

/**
 * @param {Record<string, string>} parts
 * @param {(files: any) => Promise<void>} [fsInit] Adds files before Python starts.
 */
export async function startPyodide(parts, fsInit) {
  const [module, library, { loadPyodide }, emscripten] = await Promise.all([
    unpack(parts.wasm).then(WebAssembly.compile),
    unpack(parts.library),
    importPacked(parts.loader),
    importPacked(parts.emscripten),
  ]);
  return new Promise((resolve, reject) => {
    globalThis.fetch = async () => new Response(library);
    // Pyodide would only log a failure here, and wait for ever.
    WebAssembly.instantiateStreaming = (_, imports) => {
      const made = WebAssembly.instantiate(module, imports).then((instance) => ({ module, instance }));
      made.catch(reject);
      return made;
    };
    loadPyodide({
      indexURL: "file:///",
      createPyodideModule: emscripten.default,
      lockFileContents: { info: JSON.parse(parts.info), packages: {} },
      fsInit,
    }).then(resolve, reject);
  });
}
