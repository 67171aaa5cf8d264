import { setTimeout as sleep } from 'node:timers/promises';
import type { Character } from '../model/character.ts';
import type { Prepared } from '../scene/prepared/prepared.ts';
import { openDataFile } from './data-file.ts';
import { Deadlines } from './deadlines.ts';
import type { DiskLimits } from './disk-limits.ts';
import { Namesakes } from './namesakes.ts';
import { PastScenes } from './past-scenes.ts';
import { recent } from './recent.ts';
import { SceneTables } from './scene-tables.ts';
import { Scenes } from './scenes.ts';
import { Settings } from './settings.ts';
import { Shelf } from './shelf.ts';
import type { Store } from './store.ts';
import { Users } from './users.ts';
import { Writer } from './writer.ts';

const CHECKPOINT_RETRY_MS = 500;
/** They matter only to work that was under way at the time. */
const REMEMBERED_FORGETTINGS = 100;

/**
 * Opens or creates a data file, or `:memory:`. Throws a Refusal that says what to do when it cannot.
 * `onWriteFailure` hears the cause of a failed write, which callers are not told. `limits` is for a store that strangers use.
 */
export function openStore(file: string, onWriteFailure?: (cause: unknown) => void, limits?: DiskLimits): Store {
  const { database, close } = openDataFile(file);
  const writer: Writer = new Writer(database, (cause) => {
    dropMemory();
    onWriteFailure?.(cause);
  });
  const users = new Users(writer);
  const deadlines = new Deadlines(writer);
  const scenes = new Scenes(new SceneTables(writer, users, limits), deadlines);
  const past = new PastScenes(writer, users, scenes, () => void writer.saved().then(emptyLog, () => {}));
  const prepared = new Shelf<Prepared>(writer, users, 'prepared', 'scene');
  const characters = new Shelf<Character>(writer, users, 'characters', 'character');
  const settings = new Settings(writer);
  const namesakes = new Namesakes(writer, () => {
    scenes.saveDeliveries();
    scenes.dropMemory();
  });

  const forgotten = recent<number>(REMEMBERED_FORGETTINGS);

  function dropMemory(): void {
    for (const part of [users, scenes, settings]) part.dropMemory();
  }

  /** Old copies of pages stay in the write-ahead log until it is emptied. */
  async function emptyLog(): Promise<void> {
    while (database.open && !writer.checkpoint()) await sleep(CHECKPOINT_RETRY_MS, undefined, { ref: false });
  }

  // A crash may have come between forgetting a user and emptying the log.
  writer.checkpoint();
  return {
    scenes,
    deadlines,
    past,
    prepared,
    characters,
    settings,
    saved: () => writer.saved(),
    timesForgotten: (userId) => forgotten.get(userId) ?? 0,
    async forget(userId, name) {
      forgotten.set(userId, (forgotten.get(userId) ?? 0) + 1);
      const alias = users.find(userId);
      if (alias !== undefined) {
        if (name !== undefined) await namesakes.rename(alias, name);
        scenes.saveDeliveries();
        characters.deleteAll(alias);
        prepared.deleteAll(alias);
        writer.write(() => users.blank(alias));
        dropMemory();
      }
      await writer.saved();
      // The first try is made at once. Only a running backup or a full disk defers it, and no reply waits for those.
      void emptyLog();
    },
    close() {
      if (!database.open) return;
      scenes.saveDeliveries();
      writer.checkpoint();
      close();
    },
  };
}
