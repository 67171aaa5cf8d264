import { recent } from './recent.ts';

const REMEMBERED_USERS = 20_000;

/** How much of something each user may use at once. What they have used comes back evenly over the period. */
export class Allowance {
  /** When each user will have all of it back. It is changed in place, which spares the cache an entry each time. */
  private readonly debts = recent<{ clearAt: number }>(REMEMBERED_USERS);

  constructor(
    private readonly amount: number,
    private readonly periodMs: number,
  ) {}

  /** Milliseconds until the user has some left; 0 or less if they have now. `overdraft` is allowed on top. */
  waitFor(userId: string, overdraft = 0): number {
    return (this.debts.peek(userId)?.clearAt ?? 0) - performance.now() - this.periodMs * (1 + overdraft / this.amount);
  }

  charge(userId: string, used: number): void {
    const known = this.debts.get(userId);
    const clearAt = Math.max(performance.now(), known?.clearAt ?? 0) + (used / this.amount) * this.periodMs;
    if (known) known.clearAt = clearAt;
    else this.debts.set(userId, { clearAt });
  }
}
