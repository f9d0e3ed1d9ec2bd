/** The studio's wasm module: all that src/brought knows, behind typed calls. */
import type { StudioCalls } from "#wasm/calls.d.ts";
import create from "#wasm/studio.js";
import wasmUrl from "#wasm/studio.wasm?url";
import { pageLanguage } from "../common/catalog.ts";
import { download } from "../common/files.ts";
import { invoke, type WiredModule } from "../common/wire.ts";

export type Takes<Name extends keyof StudioCalls> = StudioCalls[Name]["takes"];
export type Gives<Name extends keyof StudioCalls> = StudioCalls[Name]["gives"];

export type Package = Gives<"package">;
export type Program = Package["interactor"];
export type Settings = Package["settings"];
export type Showing = Takes<"view">;
export type Replay = Showing["replay"];
export type Ruling = Gives<"judge">["ruling"];
export type Verdict = Ruling["verdict"];
export type Draw = Takes<"failure-name">;

const catalogues = import.meta.glob<string>("../../src/{brought,core,core/formats}/texts/*.txt", {
  query: "?raw",
  import: "default",
});

export class Brain {
  readonly #module: WiredModule;
  #language = "";

  static async start(): Promise<Brain> {
    const bytes = await download(wasmUrl, { verify: (binary) => WebAssembly.validate(binary) });
    const brain = new Brain(await create({ wasmBinary: bytes.buffer, locateFile: () => wasmUrl }));
    await brain.followLanguage();
    return brain;
  }

  private constructor(module: WiredModule) {
    this.#module = module;
  }

  /** Throws an Error whose message is for the user. */
  ask<Name extends keyof StudioCalls>(
    name: Name,
    ...[argument]: Takes<Name> extends undefined ? [] : [Takes<Name>]
  ): Gives<Name> {
    const reply = invoke(this.#module, name, argument) as
      { value: Gives<Name> } | { error: string };
    if ("error" in reply) throw new Error(reply.error);
    return reply.value;
  }

  unzip(zip: Uint8Array): [path: string, bytes: Uint8Array][] {
    return this.ask("unzip", zip).map(({ path, address, size }) => [
      path,
      this.#module.HEAPU8.slice(address, address + size),
    ]);
  }

  /** The module has the core's English. All else is fetched for the page's language. */
  async followLanguage(): Promise<void> {
    const language = pageLanguage();
    if (language === this.#language) return;
    const english = Object.keys(catalogues).filter((path) => path.endsWith("brought/texts/en.txt"));
    const others = Object.keys(catalogues).filter(
      (path) => language !== "en" && path.endsWith(`/${language}.txt`),
    );
    this.ask(
      "translate",
      await Promise.all([...english, ...others].flatMap((path) => catalogues[path]?.() ?? [])),
    );
    this.#language = language;
  }
}
