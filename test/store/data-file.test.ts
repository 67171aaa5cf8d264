import { chmodSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type Database from 'libsql';
import { describe, expect, it } from 'vitest';
import { Refusal } from '../../src/model/refusal.ts';
import { backUp } from '../../src/store/backup.ts';
import { openDataFile } from '../../src/store/data-file.ts';
import { MIGRATIONS } from '../../src/store/migrations.ts';
import { openStore } from '../../src/store/open.ts';
import { advance, begin, logOf, open, tamper, tempDir, tempFile } from './helpers.ts';

function playedFile() {
  const file = tempFile();
  const store = open(file);
  for (const channel of ['reef', 'wreck']) {
    begin(store, 'in', channel);
    advance(store, 'deeper', channel);
  }
  store.close();
  return file;
}

describe('the data file', () => {
  it.skipIf(process.platform === 'win32')('is readable by its owner only, as all beside it is', async () => {
    const dir = join(tempDir(), 'new', 'data');
    const store = open(join(dir, 'divemaster.db'));
    begin(store, 'in');
    await store.saved();
    const modes = readdirSync(dir).map((name) => statSync(join(dir, name)).mode & 0o777);
    expect(modes).toEqual([0o600, 0o600, 0o600, 0o600]);
    expect(statSync(dir).mode & 0o777).toBe(0o700);
  });

  it.skipIf(process.platform === 'win32')('is made private again after a careless restore', () => {
    const file = playedFile();
    chmodSync(file, 0o644);
    open(file);
    expect(statSync(file).mode & 0o777).toBe(0o600);
  });

  it('syncs a write-ahead log on every commit', () => {
    const { database, close } = openDataFile(tempFile());
    const pragma = (name: string) => database.prepare(`PRAGMA ${name}`).pluck().all()[0];
    expect([pragma('journal_mode'), pragma('synchronous'), pragma('fullfsync')]).toEqual(['wal', 2, 1]);
    close();
  });

  const scribble = (file: string) => writeFileSync(file, readFileSync(file).fill(7, 4096, 5 * 4096));
  it.each([
    ['is not a database', (file: string) => writeFileSync(file, 'Name,Con\n'.repeat(500)), /is damaged/],
    ['is cut short', (file: string) => truncateSync(file, 3 * 4096), /is damaged/],
    ['has pages overwritten', scribble, /is damaged/],
    ['is from a newer version', (file: string) => tamper(file, 'PRAGMA user_version = 99'), /newer Divemaster/],
    ["is another program's", (file: string) => tamper(file, 'PRAGMA application_id = 5'), /not a Divemaster data/],
  ])('is refused and left as it is when it %s', (_, spoil, message) => {
    const file = tempFile();
    writeFileSync(file, readFileSync(playedFile()));
    spoil(file);
    const bytes = readFileSync(file);
    expect(() => openStore(file)).toThrow(Refusal);
    expect(() => openStore(file)).toThrow(message);
    expect(readFileSync(file).equals(bytes)).toBe(true);
  });

  it('is refused while another store has it open', () => {
    const file = tempFile();
    const first = open(file);
    expect(() => openStore(file)).toThrow(/Another Divemaster is using/);
    begin(first, 'in');
    first.close();
    expect(logOf(open(file))).toEqual(['in']);
  });

  it('names a folder that cannot be made', () => {
    expect(() => openStore(join(playedFile(), 'divemaster.db'))).toThrow(/Cannot use .* Check that its folder/);
  });
});

describe('a migration', () => {
  const addColumn = (database: Database.Database) => database.exec('ALTER TABLE settings ADD COLUMN extra');

  it('runs once, on a file of the format before it', () => {
    const file = playedFile();
    openDataFile(file, [...MIGRATIONS, addColumn]).close();
    const { database, close } = openDataFile(file, [...MIGRATIONS, addColumn]);
    expect(database.prepare('SELECT extra FROM settings').all()).toEqual([]);
    close();
  });

  it('leaves the file in its old format when a later one fails', () => {
    const file = playedFile();
    expect(() => openDataFile(file, [...MIGRATIONS, addColumn, addColumn])).toThrow(/duplicate column/);
    expect(logOf(open(file))).toEqual(['in', 'deeper']);
  });
});

describe('an unreadable scene', () => {
  it.each([
    "UPDATE steps SET snapshot = substr(snapshot, 1, 30) WHERE channel = 'reef'",
    "UPDATE steps SET snapshot = '{}' WHERE channel = 'reef'",
    "DELETE FROM steps WHERE channel = 'reef'",
  ])('is refused alone, and can be replaced: %s', async (damage) => {
    const file = playedFile();
    tamper(file, damage);
    const store = open(file);
    expect(() => store.scenes.latest('reef')).toThrow(/cannot be read. Start a new one with \/submerge/);
    expect(logOf(store, 'wreck')).toEqual(['in', 'deeper']);
    begin(store, 'afresh');
    await store.saved();
    expect([store.scenes.latest('reef')?.serial, logOf(store)]).toEqual([2, ['afresh']]);
  });

  it('can go on if only its news is damaged, or be replaced', async () => {
    const file = playedFile();
    tamper(file, "UPDATE steps SET events = '[{', untold = '5' WHERE channel = 'reef'");
    const store = open(file);
    expect(() => store.scenes.undoable('reef')).toThrow(/cannot be read. Start a new one with \/submerge/);
    advance(store, 'on');
    expect(store.scenes.latest('reef')?.step).toBe(3);
    begin(store, 'afresh');
    await store.saved();
    expect(logOf(store)).toEqual(['afresh']);
  });
});

describe('a backup', () => {
  it('holds what was saved and nothing that was not yet', async () => {
    const [file, copy] = [join(tempDir(), "Zoë's #1 100%", 'divemaster.db'), tempFile()];
    const store = open(file);
    begin(store, 'in');
    await store.saved();
    advance(store, 'not yet');
    backUp(file, copy);
    expect(readdirSync(dirname(copy))).toEqual(['divemaster.db']);
    if (process.platform !== 'win32') expect(statSync(copy).mode & 0o777).toBe(0o600);
    expect(logOf(open(copy))).toEqual(['in']);
  });

  it('is not mixed with the log that a crash left where it is restored', async () => {
    const [file, copy] = [playedFile(), tempFile()];
    backUp(file, copy);
    const store = open(file);
    advance(store, 'later');
    await store.saved();
    writeFileSync(`${copy}-wal`, readFileSync(`${file}-wal`));
    expect(() => openStore(copy)).toThrow(/-wal is left from another divemaster.db .* Move it away/);
    rmSync(`${copy}-wal`);
    expect(logOf(open(copy))).toEqual(['in', 'deeper']);
  });

  it('never overwrites a file, and needs data to copy', () => {
    const file = playedFile();
    expect(() => backUp(file, file)).toThrow(/already exists/);
    expect(() => backUp(tempFile(), tempFile())).toThrow(/There is no data/);
  });

  it('leaves nothing behind when the data cannot be read', () => {
    const [file, copy] = [tempFile(), tempFile()];
    writeFileSync(file, 'Name,Con\n'.repeat(500));
    expect(() => backUp(file, copy)).toThrow(/Could not copy/);
    expect(readdirSync(dirname(copy))).toEqual([]);
  });
});
