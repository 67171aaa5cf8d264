/** What differs between two JSON values. It knows nothing of scenes, so a new field needs nothing here. */

/** A new primitive as it is, a new object as `{ to }`, none as `{}`, or a list of keys, each followed by its change. */
export type Change = string | number | boolean | null | { to?: object } | Change[];

type Members = Record<string, unknown>;

/** Nothing if they are equal. A list of another length, or an object with other keys, is replaced whole. */
export function changeBetween(before: unknown, after: unknown): Change | undefined {
  if (before === after) return undefined;
  if (typeof after !== 'object' || after === null) return after === undefined ? {} : (after as Change);
  if (typeof before !== 'object' || before === null || Array.isArray(before) !== Array.isArray(after))
    return { to: after };
  return Array.isArray(after)
    ? changeOfItems(before as unknown[], after)
    : changeOfMembers(before as Members, after as Members);
}

function changeOfItems(before: readonly unknown[], after: readonly unknown[]): Change | undefined {
  if (before.length !== after.length) return { to: after };
  let changes: Change[] | undefined;
  for (let index = 0; index < after.length; index++)
    changes = withMember(changes, index, changeBetween(before[index], after[index]));
  return changes;
}

function changeOfMembers(before: Members, after: Members): Change | undefined {
  const oldKeys = Object.keys(before);
  let changes: Change[] | undefined;
  let index = 0;
  for (const key in after) {
    if (key !== oldKeys[index++]) return { to: after };
    const old = before[key];
    // V8 has a short cut for this where it has none for `===`.
    if (!Object.is(old, after[key])) changes = withMember(changes, key, changeBetween(old, after[key]));
  }
  return index === oldKeys.length ? changes : { to: after };
}

function withMember(changes: Change[] | undefined, key: string | number, change?: Change): Change[] | undefined {
  if (change === undefined) return changes;
  if (!changes) return [key, change];
  changes.push(key, change);
  return changes;
}

/** It alters `value`, which must be freshly parsed. */
export function withChange(value: unknown, change: Change): unknown {
  if (!Array.isArray(change)) return typeof change === 'object' && change !== null ? change.to : change;
  const members = value as Members;
  for (let index = 0; index < change.length; index += 2) {
    const key = change[index] as string;
    members[key] = withChange(members[key], change[index + 1] as Change);
  }
  return value;
}
