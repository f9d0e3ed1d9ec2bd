/**
 * A worker that can reach neither the network nor the page's storage. It lives in a sandboxed frame:
 * the frame's opaque origin has no storage, and its workers inherit its content security policy.
 */

const policy =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src data: blob:";

// An opaque origin cannot start a module worker from a blob, so a data: URL imports the blob.
const bootstrap = `onmessage = async ({ data: script, ports: [port] }) => {
  globalThis.pagePort = port;
  try {
    await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  } catch (error) {
    port.postMessage({ type: "failed", reason: String(error) });
  }
};`;

const frameDocument = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${policy}">
<script>
  onmessage = ({ source, data, ports }) => {
    if (source !== parent) return;
    const url = "data:text/javascript," + encodeURIComponent(${JSON.stringify(bootstrap)});
    window.worker = new Worker(url, { type: "module" });
    worker.onerror = () => ports[1].postMessage({ type: "failed", reason: "the worker failed" });
    worker.postMessage(data, [ports[0]]);
  };
</script>`;

export class Sandbox {
  /** Takes what the worker posts on its `globalThis.pagePort`, and `{type: "failed", reason}`. */
  onmessage: (untrusted: unknown) => void = () => undefined;

  readonly #frame = document.createElement("iframe");
  readonly #toWorker = new MessageChannel();
  readonly #toFrame = new MessageChannel();

  /** `script` is the text of a module that imports nothing. */
  constructor(script: string) {
    const channels = [this.#toWorker, this.#toFrame];
    for (const { port1 } of channels) port1.onmessage = ({ data }) => this.onmessage(data);
    this.#frame.sandbox.add("allow-scripts");
    this.#frame.style.display = "none";
    this.#frame.srcdoc = frameDocument;
    this.#frame.onload = () => {
      const ports = channels.map(({ port2 }) => port2);
      this.#frame.contentWindow?.postMessage(script, "*", ports);
    };
    document.body.append(this.#frame);
  }

  post(message: unknown): void {
    this.#toWorker.port1.postMessage(message);
  }

  /** Ends the worker, whatever it is doing: a worker does not outlive its document. */
  destroy(): void {
    this.#toWorker.port1.close();
    this.#toFrame.port1.close();
    this.#frame.remove();
  }
}
