/** The scenes that a channel had before its latest, and erasing them. */
import type { SceneEvent } from '../model/event.ts';
import { refuse } from '../model/refusal.ts';
import type { Scene } from '../model/scene.ts';
import { readEvents } from './events.ts';
import { readSnapshot } from './snapshot.ts';
import type { Users } from './users.ts';
import type { Writer } from './writer.ts';

export interface PastScene {
  serial: number;
  /** As it was left. Missing if it is damaged. */
  scene?: Scene;
}

export interface PastStore {
  /** Those before the channel's latest, the newest first. */
  list(channelId: string): PastScene[];
  /** The events of one of them, a step or 1,000 at a time. The reader may pause between. */
  log(channelId: string, scene: Scene): Iterable<SceneEvent[]>;
  /** Removes these scenes and their logs. The latest may be among them, and then the channel has none. */
  erase(channelId: string, serials: readonly number[]): void;
}

interface LatestScenes {
  nextSerial(channelId: string): number;
  dropLatest(channelId: string): void;
}

export class PastScenes implements PastStore {
  private readonly sql;

  constructor(
    private readonly writer: Writer,
    private readonly users: Users,
    private readonly scenes: LatestScenes,
    /** Runs once an erasure has been asked for, to clear the copies that SQLite keeps. */
    private readonly afterErasing: () => void,
  ) {
    this.sql = {
      list: writer.prepare('SELECT serial, snapshot FROM ended WHERE channel = ? ORDER BY serial DESC'),
      events: writer.prepare('SELECT events FROM log WHERE channel = ? AND serial = ? AND step = ?'),
      dropScene: writer.prepare('DELETE FROM ended WHERE channel = ? AND serial = ?'),
      dropLog: writer.prepare('DELETE FROM log WHERE channel = ? AND serial = ?'),
      dropSteps: writer.prepare('DELETE FROM steps WHERE channel = ?'),
    };
  }

  list(channelId: string): PastScene[] {
    return (this.sql.list.all([channelId]) as [number, string][]).map(([serial, snapshot]) => {
      try {
        return { serial, scene: readSnapshot(snapshot, this.users).scene };
      } catch {
        return { serial };
      }
    });
  }

  *log(channelId: string, { serial, step: last }: Scene): Iterable<SceneEvent[]> {
    for (let step = 1; step <= last; step++) {
      const row = this.sql.events.get([channelId, serial, step]) as [string | Uint8Array] | undefined;
      yield* readEvents(row?.[0] ?? refuse("That scene's log is no longer kept."));
    }
  }

  erase(channelId: string, serials: readonly number[]): void {
    const { sql, scenes } = this;
    this.writer.write(() => {
      for (const serial of serials) for (const drop of [sql.dropScene, sql.dropLog]) drop.run([channelId, serial]);
      if (!serials.includes(scenes.nextSerial(channelId) - 1)) return;
      sql.dropSteps.run([channelId]);
      scenes.dropLatest(channelId);
    });
    this.afterErasing();
  }
}
