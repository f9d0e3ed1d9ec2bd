/** Calls into a wasm module of ours, as src/core/formats/json/call.hpp takes them. */

/** Takes words as `wire::unpack` does. */
export type WordFunction = (bytes: number, lengths: number, count: number) => number;

export interface WiredModule {
  HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _free(pointer: number): void;
  _gp_invoke: WordFunction;
  _gp_reply_size(): number;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function callWithWords(
  module: WiredModule,
  wasmFunction: WordFunction,
  words: (string | Uint8Array)[],
): number {
  const parts = words.map((word) => (typeof word === "string" ? encoder.encode(word) : word));
  const lengths = new Uint8Array(Uint32Array.from(parts, (part) => part.length).buffer);
  const size = parts.reduce((sum, part) => sum + part.length, lengths.length);
  const start = module._malloc(size);
  let at = start;
  for (const part of [lengths, ...parts]) {
    module.HEAPU8.set(part, at);
    at += part.length;
  }
  try {
    return wasmFunction(start + lengths.length, start, parts.length);
  } finally {
    module._free(start);
  }
}

/** The JSON that the last call has left at `pointer`. */
export function replyAt(module: WiredModule, pointer: number): unknown {
  return JSON.parse(
    decoder.decode(module.HEAPU8.subarray(pointer, pointer + module._gp_reply_size())),
  );
}

export function invoke(module: WiredModule, name: string, argument: unknown = null): unknown {
  const attachments: Uint8Array[] = [];
  const json = JSON.stringify(argument, (_, value: unknown) => {
    if (value instanceof Uint8Array) return attachments.push(value) - 1;
    return typeof value === "string" ? value.toWellFormed() : value;
  });
  return replyAt(module, callWithWords(module, module._gp_invoke, [name, json, ...attachments]));
}
