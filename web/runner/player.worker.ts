/**
 * Runs users' programs, inside a `Sandbox`. The judge is here too, because a read of stdin must be
 * answered at once: waiting for another thread takes headers that static hosts cannot send.
 */
import { Conversation } from "./conversation.ts";
import { executeCpp, Repeater } from "./cpp/execute.ts";
import { Engine } from "./engine.ts";
import { tooDeep } from "./js-stack.ts";
import type { Batch, Job, Report } from "./messages.ts";
import { Interpreter } from "./python/interpreter.ts";
import type { Ending } from "./capture.ts";
import { Recorder } from "./recorder.ts";
import { Reporter } from "./reporter.ts";

declare const pagePort: MessagePort;

const post = (report: Report) => pagePort.postMessage(report);

type Execute = (conversation: Conversation) => Promise<Ending> | Ending;

/** A batch starts no run after this. */
const batchMilliseconds = 50;

let engine: Engine | undefined;
let interpreter: Interpreter | undefined;
let batchJob: Batch["job"];
let compiled: { id: number; module: WebAssembly.Module; repeater?: Repeater } | undefined;

/** Does the slow set-up, which is kept for later jobs and is not counted as the program's time. */
async function load(job: Job): Promise<Execute> {
  const { executable } = job;
  if (executable.language === "python") {
    const onPulse = executable.pulse ? () => post({ type: "pulse" }) : undefined;
    const python = (interpreter ??= await Interpreter.start(executable.interpreter, onPulse));
    return (conversation) => python.execute(executable, job, conversation);
  }
  if (compiled?.id !== executable.id) {
    const module = await WebAssembly.compile(await executable.binary.arrayBuffer());
    compiled = { id: executable.id, module, repeater: new Repeater(module) };
  }
  const { module } = compiled;
  return (conversation) => executeCpp(module, job.traced, conversation);
}

async function run(job: Job, execute: Execute, tell: typeof post) {
  engine ??= await Engine.load(await job.engine.arrayBuffer());
  const judge = engine.judge(job.problem, job.grid);
  const conversation = new Conversation(judge, new Reporter(tell, job.traced));
  tell({ type: "started" });
  const ending = conversation.end(await execute(conversation));
  // The stack may have run out inside the judge, and wasm never gives memory back.
  const reusable = ending.detail !== tooDeep.detail && ending.cause !== "memory-limit";
  const passed = reusable && judge.conclude(ending.cause).verdict === "accepted";
  if (reusable) judge.dispose();
  return { ending, reusable, passed };
}

async function runQuietly(job: Job, execute: Execute) {
  const recorder = new Recorder();
  const outcome = await run(job, execute, (report) => {
    if (report.type === "wrote") recorder.add(report);
  });
  return { ...outcome, output: recorder.finish(outcome.ending).output };
}

async function runQuickly(job: Job) {
  const execute = await load(job);
  const program = job.executable.language === "cpp" ? compiled : undefined;
  const repeater = program?.repeater;
  if (!program || !repeater) return runQuietly(job, execute);
  const { isUsed } = repeater;
  const first = await runQuietly(job, (conversation) => repeater.run(conversation));
  if (first.passed || !isUsed || !first.reusable) return first;
  // What an earlier run has left on the stack is not this one's fault.
  const second = await runQuietly(job, execute);
  if (second.passed) program.repeater = undefined;
  return second;
}

async function serve(order: Job | Batch): Promise<Report> {
  if (!("grids" in order)) {
    const { reusable } = await run(order, await load(order), post);
    return { type: "done", reusable };
  }
  const job = (batchJob = order.job ?? batchJob);
  if (!job) throw new Error("a first batch has no job");
  const deadline = performance.now() + batchMilliseconds;
  const runs = [];
  for (const grid of order.grids) {
    const { output, ending, reusable } = await runQuickly({ ...job, grid, traced: false });
    runs.push({ output, ending });
    if (!reusable) return { type: "played", runs, reusable };
    if (performance.now() > deadline) break;
  }
  return { type: "played", runs, reusable: true };
}

pagePort.onmessage = ({ data }: MessageEvent<Job | Batch>) => {
  serve(data).then(post, (error: unknown) => post({ type: "failed", reason: String(error) }));
};
