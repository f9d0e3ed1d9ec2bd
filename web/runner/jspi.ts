interface Jspi {
  promising(entry: () => unknown): () => Promise<unknown>;
  Suspending: new (call: (...words: number[]) => unknown) => () => unknown;
}

/** Lets wasm wait for a promise. Chromium and Firefox have it, and WebKit has not. */
export const jspi = "Suspending" in WebAssembly ? (WebAssembly as unknown as Jspi) : undefined;
