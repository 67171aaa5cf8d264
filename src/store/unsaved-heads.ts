/**
 * Heads that know what became of a reply, while the disk does not. The channel's next step saves that for nothing,
 * so they are written only once it has gone quiet. A crash in between may repeat some news, and loses none.
 */
import { Refusal } from '../model/refusal.ts';
import type { Head } from './head.ts';
import type { SceneDisk } from './scene-disk.ts';

const QUIET_MS = 30_000;
const LOOK_EVERY_MS = 500;

export class UnsavedHeads {
  /** A busy channel keeps its entry from step to step, which is much cheaper than a new one each time. */
  private readonly heads = new Map<string, { head: Head | undefined; since: number }>();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly disk: SceneDisk) {}

  get(channelId: string): Head | undefined {
    return this.heads.get(channelId)?.head;
  }

  set(channelId: string, head: Head): void {
    const entry = this.heads.get(channelId);
    if (entry) {
      entry.head = head;
      entry.since = performance.now();
    } else this.heads.set(channelId, { head, since: performance.now() });
    this.timer ??= setInterval(() => this.save(performance.now() - QUIET_MS), LOOK_EVERY_MS).unref();
  }

  /** Call it whenever a later head is written. */
  delete(channelId: string): void {
    const entry = this.heads.get(channelId);
    if (entry) entry.head = undefined;
  }

  /** All of them, unless given a time by which they must have gone quiet. */
  save(quietBy = Infinity): void {
    try {
      for (const [channelId, { head, since }] of this.heads) {
        if (since > quietBy) continue;
        this.heads.delete(channelId);
        if (head) this.disk.writeHead(channelId, head);
      }
      if (this.heads.size > 0) return;
    } catch (error) {
      // The writer has reported the failure, and nobody is waiting for this write.
      if (!(error instanceof Refusal)) throw error;
    }
    this.clear();
  }

  clear(): void {
    this.heads.clear();
    clearInterval(this.timer);
    this.timer = undefined;
  }
}
