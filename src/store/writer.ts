/** Group commit: the writes of one turn of the event loop share a transaction, and so one sync. */
import { Refusal, refuse } from '../model/refusal.ts';
import type { Connection } from './data-file.ts';

interface Batch {
  readonly saved: Promise<void>;
  finish(): void;
  failure?: Refusal;
}

/** It gives each row as a list, and sees every write that was asked for before it. */
interface Statement {
  run(values: readonly unknown[]): { lastInsertRowid: number | bigint };
  get(values: readonly unknown[]): unknown;
  all(values: readonly unknown[]): unknown[];
}

export class Writer {
  private batch: Batch | undefined;
  private readonly waiting: (() => void)[] = [];
  private readonly begin;
  private readonly commit;

  constructor(
    private readonly database: Connection,
    /** Must drop from memory all that the lost writes changed. */
    private readonly onRollback: (cause: unknown) => void,
  ) {
    this.begin = database.prepare('BEGIN');
    this.commit = database.prepare('COMMIT');
  }

  prepare(sql: string): Statement {
    const statement = this.database.prepare(sql);
    if (statement.reader) statement.raw();
    const ready = (): typeof statement => {
      if (this.waiting.length > 0) this.write(() => this.catchUp());
      return statement;
    };
    return {
      run: (values) => ready().run(values),
      get: (values) => ready().get(values),
      all: (values) => ready().all(values),
    };
  }

  /** Runs statements now. If they fail, so does the whole batch. */
  write<Result>(statements: () => Result): Result {
    const batch = this.batch ?? this.openBatch();
    const result = this.attempt(batch, statements);
    if (batch.failure) throw batch.failure;
    return result as Result;
  }

  /** Runs them before any other statement, or else at the commit. Each costs SQLite far less in a row of others. */
  writeLater(statements: () => void): void {
    this.write(() => this.waiting.push(statements));
  }

  saved(): Promise<void> {
    return this.batch?.saved ?? Promise.resolve();
  }

  flush(): void {
    const { batch } = this;
    if (!batch) return;
    this.attempt(batch, () => this.catchUp());
    this.batch = undefined;
    this.attempt(batch, () => this.commit.run([]));
    batch.finish();
  }

  /** Moves the write-ahead log into the main file and empties it. A backup that is reading prevents that. */
  checkpoint(): boolean {
    this.flush();
    try {
      const [busy] = this.database.prepare('PRAGMA wal_checkpoint(TRUNCATE)').raw().get() as number[];
      return busy === 0;
    } catch {
      return false;
    }
  }

  private catchUp(): void {
    for (const statements of this.waiting.splice(0)) statements();
  }

  private openBatch(): Batch {
    // libsql's statements outlive a close, and would write without the lock.
    if (!this.database.open) refuse('The bot is stopping, so that did not happen. Try again in a moment.');
    let finish = (): void => {};
    const saved = new Promise<void>((resolve, reject) => {
      finish = () => (batch.failure ? reject(batch.failure) : resolve());
    });
    // A writer that was refused on the spot never asks how the batch ended.
    saved.catch(() => {});
    const batch: Batch = { saved, finish };
    this.batch = batch;
    setImmediate(() => this.flush());
    this.attempt(batch, () => this.begin.run([]));
    return batch;
  }

  private attempt<Result>(batch: Batch, statements: () => Result): Result | undefined {
    if (batch.failure) return undefined;
    try {
      return statements();
    } catch (cause) {
      // A write inside this one has failed, and has rolled back already.
      if (batch.failure) return undefined;
      this.waiting.length = 0;
      batch.failure = new Refusal(
        'That could not be saved, so it did not happen. Try again; if it fails again, ask whoever runs this bot to check its disk.',
        undefined,
        { cause },
      );
      if (this.database.inTransaction) this.database.exec('ROLLBACK');
      this.onRollback(cause);
      return undefined;
    }
  }
}
