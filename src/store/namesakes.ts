/** Divers that bear their player's own name, which must go when the player is forgotten. */
import { setImmediate as pause } from 'node:timers/promises';
import type { Diver } from '../model/diver.ts';
import type { SceneEvent } from '../model/event.ts';
import { stemOf } from '../model/groups.ts';
import { freeName } from '../scene/operations/naming.ts';
import { readEvents, writeEvents } from './events.ts';
import { SNAPSHOT_LINES } from './scene-tables.ts';
import { parseSnapshot } from './snapshot.ts';
import type { Writer } from './writer.ts';

const ROWS_AT_A_TIME = 1000;
const STAND_IN = 'Unnamed diver';

/** How to read a whole snapshot from each table that has any. */
const SNAPSHOTS = { steps: SNAPSHOT_LINES, ended: 'snapshot' };

/** By the diver's id. */
type Renames = Map<number, { from: string; to: string }>;

function renamedIn(event: SceneEvent, renames: Renames): SceneEvent {
  let { text, forGm, diver } = event;
  for (const [id, { from, to }] of renames) {
    if (diver?.id === id && diver.name === from) diver = { ...diver, name: to };
    if (event.diver?.id !== id && event.otherId !== id && !event.alone) continue;
    const literal = from.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
    const word = new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, 'gu');
    text = text.replace(word, to);
    forGm = forGm?.replace(word, to);
  }
  return { ...event, text, forGm, diver };
}

function unlessDamaged(lines: string): ReturnType<typeof parseSnapshot>[] {
  try {
    return [parseSnapshot(lines)];
  } catch {
    return [];
  }
}

export class Namesakes {
  constructor(
    private readonly writer: Writer,
    /** Runs before stored scenes change under those in memory. */
    private readonly beforeChange: () => void,
  ) {}

  private rows<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.writer.prepare(sql).all(values) as Row[];
  }

  /** Nothing lists a user's scenes, so this looks through all of them, and lets other work run in between. */
  async rename(alias: number, name: string): Promise<void> {
    // The name and the owner may have come in different steps, each in a whole scene or in a change.
    const needles = [`"ownerId":${alias}`, `"ownerId",${alias}`, JSON.stringify(name).slice(0, -1)];
    for (const table of Object.keys(SNAPSHOTS)) {
      const lastRow = (): number => this.rows<[number | null]>(`SELECT max(rowid) FROM ${table}`)[0]?.[0] ?? 0;
      for (let from = 0; from < lastRow(); from += ROWS_AT_A_TIME) {
        const sql = `
          SELECT DISTINCT channel FROM ${table} AS owned
          WHERE rowid > ? AND rowid <= ? AND (instr(snapshot, ?) OR instr(snapshot, ?))
            AND EXISTS (SELECT 1 FROM ${table} WHERE channel = owned.channel AND instr(snapshot, ?))`;
        for (const [channel] of this.rows<[string]>(sql, from, from + ROWS_AT_A_TIME, ...needles)) {
          this.beforeChange();
          this.writer.write(() => this.renameIn(channel, alias, name));
        }
        // A write that failed must stop the forgetting, or the names would stay for good.
        await Promise.all([this.writer.saved(), pause()]);
      }
    }
  }

  private renameIn(channel: string, alias: number, name: string): void {
    const snapshots = Object.entries(SNAPSHOTS).flatMap(([table, lines]) =>
      this.rows<[number, string]>(`SELECT rowid, ${lines} FROM ${table} AS wanted WHERE channel = ?`, channel).flatMap(
        ([row, text]) => unlessDamaged(text).map((stored) => ({ table, row, stored })),
      ),
    );
    for (const serial of new Set(snapshots.map(({ stored }) => stored.scene.serial))) {
      const ofScene = snapshots.filter(({ stored }) => stored.scene.serial === serial);
      const divers = ofScene.flatMap(({ stored }) => stored.scene.divers);
      const renames: Renames = new Map();
      for (const diver of divers) {
        // A second "Ana" in a scene is "Ana 2".
        const isNamesake = diver.name === name || stemOf(diver.name) === name;
        if (diver.ownerId !== alias || !isNamesake || renames.has(diver.id)) continue;
        const { id, name: from } = diver;
        const to = freeName(divers as Diver[], STAND_IN);
        renames.set(id, { from, to });
        for (const same of divers) if (same.id === id && same.name === from) same.name = to;
      }
      if (renames.size === 0) continue;
      for (const { table, row, stored } of ofScene) {
        this.writer.prepare(`UPDATE ${table} SET snapshot = ? WHERE rowid = ?`).run([JSON.stringify(stored), row]);
      }
      this.renameInEvents('log', 'serial = ?', [channel, serial], renames);
      if (ofScene.some(({ table }) => table === 'steps'))
        this.renameInEvents('steps', 'events IS NOT NULL', [channel], renames);
    }
  }

  private renameInEvents(table: string, condition: string, values: unknown[], renames: Renames): void {
    const update = this.writer.prepare(`UPDATE ${table} SET events = ? WHERE rowid = ?`);
    const sql = `SELECT rowid, events FROM ${table} WHERE channel = ? AND ${condition}`;
    for (const [row, stored] of this.rows<[number, string | Uint8Array]>(sql, ...values)) {
      const text = writeEvents([...readEvents(stored)].flat().map((event) => renamedIn(event, renames)));
      update.run([text, row]);
    }
  }
}
