/** Scenes on disk. An ordinary step is one statement that appends one small row; docs/storage.md says how. */
import type { SceneEvent } from '../model/event.ts';
import { LIMITS } from '../model/limits.ts';
import { refuse } from '../model/refusal.ts';
import type { Snapshot, Step } from '../model/step.ts';
import type { DiskLimits } from './disk-limits.ts';
import { readEvents, writeEvents } from './events.ts';
import { advancedTo, type Head, NO_SCENE } from './head.ts';
import type { SceneDisk, Written } from './scene-disk.ts';
import { readSnapshot, writeSnapshot } from './snapshot.ts';
import { readUntold, writeUntold } from './untold.ts';
import type { Users } from './users.ts';
import type { Writer } from './writer.ts';

/** Every so many steps, one holds its whole scene, events are copied to the log, and older steps are dropped. */
const TIDY_EVERY = 25;
/** Format 1 kept a channel's steps in a ring of this many slots. Later ones are numbered from above it. */
const RING = 51;
const slotIs = (step: string): string => `slot IN (${step} % ${RING}, ${step} + ${RING}) AND step = ${step}`;
/** For a row of `steps` called `wanted`: its snapshot, after those that it builds on. */
export const SNAPSHOT_LINES = `
  CASE WHEN base < step THEN (
    SELECT group_concat(snapshot, char(10) ORDER BY slot) FROM steps
    WHERE channel = wanted.channel AND slot BETWEEN wanted.base + ${RING} AND wanted.slot
  ) ELSE snapshot END`;
const SNAPSHOTS = `SELECT ${SNAPSHOT_LINES} AS snapshots FROM steps AS wanted WHERE channel = ?1 AND ${slotIs('?2')}`;
/** Longer events go straight to the log, so that no copy is ever large. */
const INLINE_EVENTS_LENGTH = 32_000;

/** The last four are null in a row that format 1 wrote. */
type ChannelRow = [
  serial: number,
  step: number,
  first: number,
  last: number,
  revision: number,
  pin: string | null,
  acted: string,
  untold: string,
  shownRevision: number | null,
  isPlayersPin: number | null,
  defaultGameChanges: number | null,
  movedByGm: string | null,
];

export class SceneTables implements SceneDisk {
  private readonly sql;

  constructor(
    private readonly writer: Writer,
    private readonly users: Users,
    private readonly limits?: DiskLimits,
  ) {
    this.sql = {
      head: writer.prepare(`
        SELECT serial, step, first, last, revision, pin, acted, untold,
          shown_revision, is_players_pin, default_game_changes, moved_by_gm
        FROM channels WHERE id = ?`),
      next: writer.prepare(`SELECT revision, interaction, untold FROM steps WHERE channel = ?1 AND ${slotIs('?2')}`),
      snapshots: writer.prepare(SNAPSHOTS),
      logLength: writer.prepare(`SELECT log_length FROM steps WHERE channel = ?1 AND ${slotIs('?2')}`),
      recentEvents: writer.prepare(`SELECT revision, events FROM steps WHERE channel = ?1 AND ${slotIs('?2')}`),
      loggedEvents: writer.prepare('SELECT revision, events FROM log WHERE channel = ? AND serial = ? AND step = ?'),
      stepRevision: writer.prepare(`
        SELECT coalesce(
          (SELECT revision FROM steps WHERE channel = ?1 AND ${slotIs('?2')}),
          (SELECT revision FROM log WHERE channel = ?1 AND serial = ?3 AND step = ?2))`),
      putHead: writer.prepare(`
        INSERT INTO channels VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13) ON CONFLICT DO UPDATE
        SET serial = ?2, step = ?3, first = ?4, last = ?5, revision = ?6, pin = ?7, acted = ?8, untold = ?9,
          shown_revision = ?10, is_players_pin = ?11, default_game_changes = ?12, moved_by_gm = ?13`),
      putStep: writer.prepare('INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)'),
      putLog: writer.prepare('INSERT OR REPLACE INTO log VALUES (?, ?, ?, ?, ?)'),
      copyToLog: writer.prepare(`
        INSERT OR IGNORE INTO log SELECT channel, ?2, step, revision, events FROM steps
        WHERE channel = ?1 AND step > ?3 AND events IS NOT NULL`),
      keepEnded: writer.prepare(`INSERT OR REPLACE INTO ended SELECT ?1, ?3, snapshots FROM (${SNAPSHOTS})`),
      dropStepsBefore: writer.prepare('DELETE FROM steps WHERE channel = ? AND step < ?'),
      dropStepsAfter: writer.prepare('DELETE FROM steps WHERE channel = ? AND step > ?'),
      dropLogAfter: writer.prepare('DELETE FROM log WHERE channel = ? AND serial = ? AND step > ?'),
      dropOldScenes: writer.prepare('DELETE FROM ended WHERE channel = ? AND serial <= ?'),
      dropOldLogs: writer.prepare('DELETE FROM log WHERE channel = ? AND serial <= ?'),
    };
  }

  readHead(channelId: string): Head {
    const row = this.sql.head.get([channelId]) as ChannelRow | undefined;
    if (!row) return NO_SCENE;
    const [serial, step, first, last, revision, pin, acted, untold, shown, playersPin, gameChanges, moved] = row;
    let head: Head = {
      serial,
      step,
      first,
      last,
      revision,
      shownRevision: shown ?? revision,
      pin,
      isPlayersPin: playersPin === 1,
      defaultGameChanges: gameChanges ?? 0,
      acted: readList(acted),
      untold: readList(untold, readUntold),
      movedByGm: readList(moved ?? '[]'),
    };
    // An ordinary step does not write the head, so steps may have followed it.
    for (;;) {
      const next = this.sql.next.get([channelId, head.step + 1]) as
        | [revision: number, interaction: string, untold: string]
        | undefined;
      if (next?.[0] !== head.revision + 1) return head;
      head = advancedTo(head, head.step + 1, next[1], readList(next[2], readUntold));
    }
  }

  readSnapshot(channelId: string, step: number): Snapshot {
    const [snapshots] = this.sql.snapshots.get([channelId, step]) as [string];
    return readSnapshot(snapshots, this.users);
  }

  holdEvents(channelId: string, serial: number, step: number): () => Iterable<SceneEvent[]> {
    type Row = [revision: number, events: string | null] | undefined;
    const recent = this.sql.recentEvents.get([channelId, step]) as Row;
    return () => {
      if (recent?.[1]) return readEvents(recent[1]);
      return this.readLogged(channelId, serial, step, recent?.[0]);
    };
  }

  revisionOf(channelId: string, serial: number, step: number): number | undefined {
    const row = this.sql.stepRevision.get([channelId, step, serial]) as [number | null];
    return row[0] ?? undefined;
  }

  readLogged(channelId: string, serial: number, step: number, revision?: number): Iterable<SceneEvent[]> {
    const row = this.sql.loggedEvents.get([channelId, serial, step]) as [number, string | Uint8Array] | undefined;
    if (!row || row[0] !== (revision ?? row[0])) refuse('The scene changed while its log was being read. Try again.');
    return readEvents(row[1]);
  }

  writeHead(channelId: string, head: Head): void {
    const row: ChannelRow = [
      head.serial,
      head.step,
      head.first,
      head.last,
      head.revision,
      head.pin,
      JSON.stringify(head.acted),
      writeUntold(head.untold),
      head.shownRevision,
      Number(head.isPlayersPin),
      head.defaultGameChanges,
      JSON.stringify(head.movedByGm),
    ];
    this.writer.write(() => this.sql.putHead.run([channelId, ...row]));
  }

  writeStep(channelId: string, interactionId: string, step: Step, before: Head, head: Head, last?: Written): Written {
    const { sql, users } = this;
    const isNewScene = head.serial !== before.serial;
    const logged = isNewScene ? 0 : (last?.logLength ?? this.logLength(channelId, before.step));
    const logLength = logged + step.events.length + 1;
    this.requireRoom(step, isNewScene, logLength);
    const isTidyDue = head.step % TIDY_EVERY === 0;
    const builtOn = isTidyDue || isNewScene ? undefined : last;
    const written = { scene: step.scene, base: builtOn?.base ?? head.step, logLength };
    this.writer.writeLater(() => {
      if (before.last > before.step) {
        sql.dropStepsAfter.run([channelId, before.step]);
        sql.dropLogAfter.run([channelId, before.serial, before.step]);
      }
      if (isNewScene) this.retire(channelId, before);
      if (isNewScene || step.scene.ended) {
        const newestDropped = head.serial - LIMITS.endedScenes - (step.scene.ended ? 0 : 1);
        sql.dropOldScenes.run([channelId, newestDropped]);
        sql.dropOldLogs.run([channelId, newestDropped]);
      }
      const snapshot = writeSnapshot(step, builtOn?.scene, users);
      const untold = writeUntold(head.untold);
      const events = writeEvents(step.events);
      const isInline = events.length <= INLINE_EVENTS_LENGTH;
      if (!isInline) sql.putLog.run([channelId, head.serial, head.step, head.revision, events]);
      sql.putStep.run([
        channelId,
        head.step + RING,
        head.step,
        head.revision,
        interactionId,
        untold,
        snapshot,
        isInline ? events : null,
        written.base,
        logLength,
      ]);
      if (isTidyDue) {
        sql.copyToLog.run([channelId, head.serial, head.step - TIDY_EVERY]);
        sql.dropStepsBefore.run([channelId, head.first - (head.first % TIDY_EVERY)]);
      }
      if (isTidyDue || isNewScene) this.writeHead(channelId, head);
      if (step.userId) this.limits?.charge(step.userId, isNewScene, snapshot.length + untold.length + events.length);
    });
    return written;
  }

  /** Format 1 did not count, so its scenes start again from nothing. */
  private logLength(channelId: string, step: number): number {
    return (this.sql.logLength.get([channelId, step]) as [number | null] | undefined)?.[0] ?? 0;
  }

  /** A scene can always be ended. */
  private requireRoom({ scene, userId }: Step, isNewScene: boolean, logLength: number): void {
    if (scene.ended) return;
    if (userId) this.limits?.require(userId, isNewScene);
    if (logLength <= LIMITS.logEvents) return;
    refuse(
      `A scene's log holds ${LIMITS.logEvents.toLocaleString('en')} events, and that would pass it.`,
      'End this scene with /scene end, and start another with /submerge.',
    );
  }

  /** Keeps a replaced scene's log and last snapshot. Nothing is parsed, so an unreadable scene can be replaced. */
  private retire(channelId: string, { serial, step }: Head): void {
    this.sql.copyToLog.run([channelId, serial, 0]);
    this.sql.keepEnded.run([channelId, step, serial]);
    this.sql.dropStepsAfter.run([channelId, 0]);
  }
}

/** The scene can be played without these lists, so a damaged one must not cost the scene. */
function readList<Item, Stored = Item>(text: string, read?: (stored: Stored) => Item): Item[] {
  try {
    const items = [...JSON.parse(text)];
    return read ? items.map(read) : items;
  } catch {
    return [];
  }
}
