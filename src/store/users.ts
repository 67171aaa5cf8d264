/**
 * A user's id is stored in one row, and everything else names that row's alias.
 * Blanking the row therefore removes the user from every scene and snapshot at once.
 */

import { recent } from './recent.ts';
import type { Writer } from './writer.ts';

const CACHED_USERS = 20_000;

export class Users {
  private readonly aliases = recent<number>(CACHED_USERS);
  private readonly sql;

  constructor(writer: Writer) {
    this.sql = {
      // The index holds only an id's ending: SQLite leaves stray copies behind when it rearranges an index.
      find: writer.prepare('SELECT alias FROM users WHERE substr(id, -6) = substr(?1, -6) AND id = ?1'),
      ids: writer.prepare(
        "SELECT json_group_array(json_array(alias, id)) FROM users WHERE alias IN (SELECT value FROM json_each(?)) AND trim(id) != ''",
      ),
      add: writer.prepare('INSERT INTO users (id) VALUES (?)'),
      // Rows are only appended and keep their size, so none is ever moved, and this overwrites the only copy.
      blank: writer.prepare("UPDATE users SET id = printf('%*s', octet_length(id), '') WHERE alias = ?"),
    };
  }

  find(userId: string): number | undefined {
    return this.aliases.get(userId) ?? (this.sql.find.get([userId]) as [number] | undefined)?.[0];
  }

  /** Adds the user if new, so call it within a write. */
  aliasOf(userId: string): number {
    const cached = this.aliases.get(userId);
    if (cached !== undefined) return cached;
    const alias = this.find(userId) ?? Number(this.sql.add.run([userId]).lastInsertRowid);
    this.aliases.set(userId, alias);
    return alias;
  }

  /** Leaves out users who are forgotten. A scene that is read is about to be written, so their aliases are kept. */
  idsOf(aliases: readonly (number | undefined)[]): Map<number | undefined, string> {
    const [pairs] = this.sql.ids.get([JSON.stringify(aliases)]) as [string];
    const ids = new Map<number, string>(JSON.parse(pairs));
    for (const [alias, id] of ids) this.aliases.set(id, alias);
    return ids;
  }

  blank(alias: number): void {
    this.sql.blank.run([alias]);
  }

  dropMemory(): void {
    this.aliases.clear();
  }
}
