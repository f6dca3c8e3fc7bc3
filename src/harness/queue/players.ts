import { loadAgent } from "../../../agents/registry.js";
import { createGame } from "../../games/index.js";
import { nodeAgentLoaders, RecordingLoaders, refuseModule } from "../agent-loaders.js";
import type { Batch } from "../batch.js";
import type { Job, Models, Players, Task } from "../job.js";
import { Dispatcher, type QueueOptions } from "./dispatcher.js";

/** The workers that wait at a queue. Every task must make do with the models of the pool's own job. */
export class QueuePlayers implements Players {
  private dispatcher: Dispatcher | undefined;
  private models: Models = {};
  private isClosed = false;

  constructor(
    private readonly job: Job,
    private readonly options: QueueOptions,
  ) {}

  get width(): number {
    return this.dispatcher?.threads ?? 0;
  }

  /** The agents are made here once, to check them and to learn which models must travel. */
  async prepare(): Promise<string> {
    const recorder = new RecordingLoaders({ ...nodeAgentLoaders, importModule: refuseModule });
    const game = createGame(this.job.content, 0);
    for (const agent of this.job.agents) (await loadAgent(agent, recorder)).create(game);
    this.models = recorder.models;
    this.dispatcher = await Dispatcher.open(this.options);
    if (this.isClosed) await this.dispatcher.close();
    return recorder.fingerprint;
  }

  play(task: Task): Promise<Batch> {
    if (this.dispatcher === undefined) throw new Error("The queue has not been prepared.");
    return this.dispatcher.play(task.other?.job ?? this.job, this.models, task, task.other?.isBrief);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.dispatcher?.close();
  }
}
