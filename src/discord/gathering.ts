/**
 * In a rush, interactions are handled several at a time. They then share one sync of the disk, and each runs while
 * the processor still holds the code. One that comes alone never waits.
 */
import { setImmediate as nextTurn } from 'node:timers/promises';

const GATHER_MS = 2;
/** After a wait that others joined, the rush is taken to go on for this long. */
const RUSH_MS = 50;
const NEVER_SIGNALLED = new Int32Array(new SharedArrayBuffer(4));

export class Gathering {
  private lastAt = -Infinity;
  private rushUntil = -Infinity;
  private gathered: Promise<void> | undefined;

  /** Gives what the interaction that has just come must wait for, if anything. They keep their order. */
  join(areOthersUnderWay: boolean, now = performance.now()): Promise<void> | undefined {
    if (this.gathered) this.rushUntil = now + RUSH_MS;
    else if (now < this.rushUntil || (areOthersUnderWay && now < this.lastAt + GATHER_MS)) {
      this.rushUntil = now;
      this.gathered = this.gather();
    }
    this.lastAt = now;
    return this.gathered;
  }

  private async gather(): Promise<void> {
    await nextTurn();
    // It sleeps, since under a timer each arrival would wake the process. The next turn reads them all at once.
    Atomics.wait(NEVER_SIGNALLED, 0, 0, GATHER_MS);
    await nextTurn();
    this.gathered = undefined;
  }
}
