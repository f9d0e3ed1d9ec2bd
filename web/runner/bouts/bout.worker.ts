/** Runs the programs of a brought problem, inside a `Sandbox`. */
import { executeCpp, executeCppNow } from "../cpp/execute.ts";
import { Interpreter } from "../python/interpreter.ts";
import { Bout, type Performer } from "./bout.ts";
import { Clerk } from "./clerk.ts";
import type { BoutJob, BoutReport, Contender, Side, Sides } from "./messages.ts";

declare const pagePort: MessagePort;

const post = (report: BoutReport) => pagePort.postMessage(report);

/** A judge's three or four programs, and a few solutions. */
const modulesKept = 8;

const interpreters: Partial<Sides<Interpreter>> = {};
const modules = new Map<number, WebAssembly.Module>();

/** Does the slow set-up, which is kept for later jobs and is not counted as the program's time. */
async function load(
  side: Side,
  { executable, megabytes }: Contender,
  traced: boolean,
): Promise<Performer> {
  if (executable.language === "python") {
    const onPulse = executable.pulse ? () => post({ type: "pulse" }) : undefined;
    const python = (interpreters[side] ??= await Interpreter.start(
      executable.interpreter,
      onPulse,
    ));
    const job = { traced, memoryLimitMegabytes: megabytes };
    return {
      runNow: (streams, world) => python.execute(executable, job, streams, world),
      run: async (streams, world) =>
        streams.wait
          ? python.executeWaiting(executable, job, streams, world)
          : python.execute(executable, job, streams, world),
    };
  }
  const module =
    modules.get(executable.id) ??
    (await WebAssembly.compile(await executable.binary.arrayBuffer()));
  modules.delete(executable.id);
  modules.set(executable.id, module);
  for (const id of [...modules.keys()].slice(0, -modulesKept)) modules.delete(id);
  return {
    runNow: (streams, world) => executeCppNow(module, traced, streams, world),
    run: (streams, world) => executeCpp(module, traced, streams, world),
  };
}

async function run(job: BoutJob): Promise<void> {
  const { solution } = job;
  const judge = await load("judge", job.judge, job.traced);
  const player =
    "executable" in solution ? await load("solution", solution, job.traced) : undefined;
  const clerk = new Clerk(job, post);
  const bout = new Bout(job, clerk, judge);
  if (!("executable" in solution)) bout.playScript(solution);
  else if (player) await bout.play(solution, player);
  // An interpreter may not survive the end of the stack, and wasm never gives memory back.
  const reusable = Object.values(clerk.fates).every(
    ({ cause }) => cause !== "browser-limit" && cause !== "memory-limit",
  );
  post({ type: "done", files: bout.files, reusable });
}

pagePort.onmessage = ({ data }: MessageEvent<BoutJob>) => {
  run(data).catch((error: unknown) => post({ type: "failed", reason: String(error) }));
};
