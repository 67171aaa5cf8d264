/**
 * In a rush, interactions are handled a few milliseconds' worth at a time. They then share one sync of the disk,
 * and each runs while the processor still holds the code. One that comes alone never waits.
 */
import { setTimeout as sleep } from 'node:timers/promises';

const GATHER_MS = 4;
/** After a wait that others joined, the rush is taken to go on for this long. */
const RUSH_MS = 50;

export class Gathering {
  private lastAt = -Infinity;
  private rushUntil = -Infinity;
  private gathered: Promise<void> | undefined;

  /** Gives what the interaction that has just come must wait for, if anything. They keep their order. */
  join(areOthersUnderWay: boolean): Promise<void> | undefined {
    const now = performance.now();
    if (this.gathered) this.rushUntil = now + RUSH_MS;
    else if (now < this.rushUntil || (areOthersUnderWay && now < this.lastAt + GATHER_MS)) {
      this.rushUntil = now;
      this.gathered = sleep(GATHER_MS).then(() => {
        this.gathered = undefined;
      });
    }
    this.lastAt = now;
    return this.gathered;
  }
}
