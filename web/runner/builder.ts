/** Makes a user's source ready to run, fetching the compiler or the interpreter on first use. */
import { runtimes } from "virtual:runtimes";

import type { Compilation, Options } from "./cpp/compiler.ts";
import type { CompilerService } from "./cpp/compiler.worker.ts";
import compilerUrl from "./cpp/compiler.worker.ts?worker&url";
import { Locator } from "./cpp/stacks.ts";
import type { Diagnostic } from "./diagnostic.ts";
import { downloadRuntime } from "./download.ts";
import type { Budget } from "./engine.ts";
import type { Executable } from "./messages.ts";
import type { Ending, Program, Settings } from "./capture.ts";
import { readPythonStack } from "./python/stacks.ts";
import { Service } from "./service.ts";
import type { Task } from "./task.ts";
import type { Place } from "./trace.ts";
import { isWebKit } from "./webkit.ts";

export interface Built {
  executable: Executable;
  /** Reads the stacks of its snapshots. */
  resolve(stacks: readonly string[], signal: AbortSignal): Promise<Place[][]>;
}

export type Build = { diagnostics: Diagnostic[] } & (Built | { ending: Ending });

type Runtimes = NonNullable<typeof runtimes>;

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
  #compiler: Service<CompilerService> | undefined;
  /** By all that went into them, the last used first. */
  #builds: { key: string; build: Build }[] = [];
  #binaries = 0;
  readonly #buildsKept: number;

  constructor(buildsKept: number) {
    this.#buildsKept = buildsKept;
  }

  async build(program: Order, budget: Limits, task: Task): Promise<Build> {
    if (!runtimes) throw new Error("this build of gridprobe has no compilers");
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
    const key = JSON.stringify([source, options, runtimes.cpp.sysroot.sha256, compilerUrl]);
    const others = this.#builds.filter((kept) => kept.key !== key);
    const build =
      this.#builds.find((kept) => kept.key === key)?.build ??
      (await this.#compile(runtimes.cpp, program, { key, options }, task));
    this.#builds = [{ key, build }, ...others].slice(0, this.#buildsKept);
    return build;
  }

  async #loadCompiler(assets: Runtimes["cpp"], task: Task): Promise<Service<CompilerService>> {
    if (this.#compiler && !this.#compiler.stopped) return this.#compiler;
    const files = await downloadRuntime(assets, task);
    const compiler = await Service.start<CompilerService>(compilerUrl, task);
    task.onProgress({ stage: "compile" });
    await compiler.setUp(task.signal, (remote) => remote.load(files));
    return (this.#compiler = compiler);
  }

  async #compile(
    assets: Runtimes["cpp"],
    { source, locker }: Order,
    { key, options }: { key: string; options: Options },
    task: Task,
  ): Promise<Build> {
    const kept = await locker?.read();
    let result: Compilation | undefined = kept?.key === key ? kept : undefined;
    if (!result) {
      const compiler = await this.#loadCompiler(assets, task);
      task.onProgress({ stage: "compile" });
      result = await compiler.call<Compilation>(task.signal, (remote) =>
        remote.compile(source, options),
      );
      if ("binary" in result) await locker?.write({ ...result, key });
    }
    if ("ending" in result) return result;
    const binary = new Blob([result.binary]);
    const locator = new Locator(source);
    return {
      diagnostics: result.diagnostics,
      executable: { language: "cpp", id: ++this.#binaries, binary },
      resolve: (stacks, signal) =>
        locator.resolve(stacks, async (offsets) => {
          const tools = await this.#loadCompiler(assets, { signal, onProgress: () => undefined });
          return tools.call(signal, (remote) => remote.locate(binary, offsets));
        }),
    };
  }
}
