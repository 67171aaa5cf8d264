/** What each user keeps by name: characters in one table, and prepared scenes in another. */
import { createHash } from 'node:crypto';
import type { ShelfStore } from './store.ts';
import type { Users } from './users.ts';
import type { Writer } from './writer.ts';

export class Shelf<Item extends { name: string }> implements ShelfStore<Item> {
  private readonly sql;

  constructor(
    private readonly writer: Writer,
    private readonly users: Users,
    table: 'characters' | 'prepared',
    column: 'character' | 'scene',
  ) {
    this.sql = {
      list: writer.prepare(`SELECT ${column} FROM ${table} WHERE user = ? ORDER BY rowid DESC`),
      // A replaced row gets the highest rowid, which puts it first.
      save: writer.prepare(`INSERT OR REPLACE INTO ${table} VALUES (?, ?, ?)`),
      delete: writer.prepare(`DELETE FROM ${table} WHERE user = ? AND name = ?`),
      deleteAll: writer.prepare(`DELETE FROM ${table} WHERE user = ?`),
    };
  }

  list(userId: string): Item[] {
    const alias = this.users.find(userId);
    return alias === undefined ? [] : (this.sql.list.all([alias]) as [string][]).map(([text]) => JSON.parse(text));
  }

  save(userId: string, item: Item): void {
    const row = [item.name.toLowerCase(), JSON.stringify(item)];
    this.writer.write(() => this.sql.save.run([this.users.aliasOf(userId), ...row]));
  }

  delete(userId: string, name: string): void {
    const alias = this.users.find(userId);
    if (alias !== undefined) this.writer.write(() => this.sql.delete.run([alias, name.toLowerCase()]));
  }

  fingerprint(userId: string): string {
    // A user who comes back gets a new alias.
    const stored = JSON.stringify([this.users.find(userId), this.list(userId)]);
    return createHash('sha256').update(stored).digest('base64url').slice(0, 16);
  }

  deleteAll(alias: number): void {
    this.writer.write(() => this.sql.deleteAll.run([alias]));
  }
}
