/** Makes a user's source ready to run, fetching the compiler or the interpreter on first use. */
import { type Runtimes, runtimes } from "virtual:runtimes";

import type { Compilation, Options } from "./cpp/compiler.ts";
import { Locator } from "./cpp/stacks.ts";
import { Toolchain } from "./cpp/toolchain.ts";
import type { Diagnostic } from "./diagnostic.ts";
import { downloadRuntime } from "./download.ts";
import type { Budget } from "./engine.ts";
import type { Executable } from "./messages.ts";
import type { Ending, Program, Settings } from "./capture.ts";
import { readPythonStack } from "./python/stacks.ts";
import type { Task } from "./task.ts";
import type { Place } from "./trace.ts";
import { isWebKit } from "./webkit.ts";

export interface Built {
  executable: Executable;
  /** Reads the stacks of its snapshots. */
  resolve(stacks: readonly string[], signal: AbortSignal): Promise<Place[][]>;
}

export type Build = { diagnostics: Diagnostic[] } & (Built | { ending: Ending });

/** False in a lite build. */
export const canRunPrograms = runtimes !== null;

type Binary = Extract<Compilation, { binary: unknown }>;

/** Where one program's binary outlives the page. */
export interface Locker {
  read(): Promise<(Binary & { key: string }) | undefined>;
  write(compiled: Binary & { key: string }): Promise<unknown>;
}

export interface Order extends Program, Settings {
  /** Compile it in half the time, to run several times slower. */
  hasty?: boolean;
  /** Locals start as zero. Judges that read one too early work with g++, and clang would drop code. */
  zeroed?: boolean;
  locker?: Locker;
}

type Limits = Pick<Budget, "megabytes" | "macro">;

async function buildPython(
  assets: Runtimes["python"],
  program: Program & Settings,
  task: Task,
): Promise<Build> {
  const { source, files, local } = program;
  const { archive: interpreter } = await downloadRuntime(assets, task);
  task.onProgress({ stage: "start" });
  const modules = Object.fromEntries(
    Object.entries(files).filter(([path]) => path.endsWith(".py")),
  );
  return {
    diagnostics: [],
    executable: { language: "python", source, modules, local, interpreter, pulse: isWebKit },
    resolve: (stacks) => Promise.resolve(stacks.map(readPythonStack)),
  };
}

export class Builder {
  readonly #toolchain = runtimes && new Toolchain(runtimes);
  /** By all that went into them, the last used first. */
  #builds: { key: string; build: Build }[] = [];
  #binaries = 0;
  readonly #buildsKept: number;

  constructor(buildsKept: number) {
    this.#buildsKept = buildsKept;
  }

  async build(program: Order, budget: Limits, task: Task): Promise<Build> {
    const toolchain = this.#toolchain;
    if (!runtimes || !toolchain) throw new Error("this build of gridprobe has no compilers");
    if (program.language === "python") return buildPython(runtimes.python, program, task);
    const { source, local, checks, files, hasty = false, zeroed = false } = program;
    const { megabytes, macro } = budget;
    const options = {
      local,
      checks,
      files,
      hasty,
      zeroed,
      megabytes,
      macro,
      checkpoints: isWebKit,
    };
    const key = JSON.stringify([source, options, toolchain.edition]);
    const others = this.#builds.filter((kept) => kept.key !== key);
    const build =
      this.#builds.find((kept) => kept.key === key)?.build ??
      (await this.#compile(toolchain, program, { key, options }, task));
    this.#builds = [{ key, build }, ...others].slice(0, this.#buildsKept);
    return build;
  }

  async loadCompiler(task: Task): Promise<void> {
    await this.#toolchain?.start(task);
  }

  /** Call when nobody is waiting, so that later builds are quicker. */
  stockUp(): void {
    this.#toolchain?.stockUp();
  }

  async #compile(
    toolchain: Toolchain,
    { source, locker }: Order,
    { key, options }: { key: string; options: Options },
    task: Task,
  ): Promise<Build> {
    const kept = await locker?.read();
    let result: Compilation | undefined = kept?.key === key ? kept : undefined;
    if (!result) {
      result = await toolchain.compile(source, options, task);
      if ("binary" in result) await locker?.write({ ...result, key });
    }
    if ("ending" in result) return result;
    const binary = new Blob([result.binary]);
    const locator = new Locator(source);
    return {
      diagnostics: result.diagnostics,
      executable: { language: "cpp", id: ++this.#binaries, binary },
      resolve: (stacks, signal) =>
        locator.resolve(stacks, (offsets) => toolchain.locate(binary, offsets, signal)),
    };
  }
}
