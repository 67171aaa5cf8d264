/** A step without its events, as JSON in which users are aliases. It holds its whole scene, or what changed in it. */
import type { Diver } from '../model/diver.ts';
import type { Scene } from '../model/scene.ts';
import type { Snapshot } from '../model/step.ts';
import { type Change, changeBetween, withChange } from './changes.ts';
import { type OldScene, upgradeScene } from './format-1.ts';
import type { Users } from './users.ts';

interface StoredScene extends Omit<Scene, 'gmIds' | 'divers'> {
  gmIds: number[];
  divers: (Omit<Diver, 'ownerId'> & { ownerId?: number })[];
}

interface Stored extends Omit<Snapshot, 'scene' | 'userId'> {
  /** Missing in format 1. */
  format?: number;
  userId?: number;
  scene?: StoredScene;
  change?: Change;
}

/** The fields that `withAliases` translates, as JSON has them. Inside a text, the quotes would be escaped. */
const NAMES_USERS = /"(?:ownerId|gmIds)"/;

function withAliases(scene: Scene, users: Users): StoredScene {
  return {
    ...scene,
    gmIds: scene.gmIds.map((id) => users.aliasOf(id)),
    divers: scene.divers.map((diver) => ({ ...diver, ownerId: aliasOf(diver.ownerId, users) })),
  };
}

/** With the scene of the step before, it writes only what changed. */
export function writeSnapshot(step: Snapshot, before: Scene | undefined, users: Users): string {
  const { scene, label, rolled, secret } = step;
  const userId = aliasOf(step.userId, users);
  const write = (whole?: StoredScene, change?: Change): string =>
    JSON.stringify({ format: 2, label, rolled, secret, userId, scene: whole, change } satisfies Stored);
  if (!before) return write(withAliases(scene, users));
  // Few changes name a user, and the others need no copy of either scene.
  const text = write(undefined, changeBetween(before, scene) ?? []);
  if (!NAMES_USERS.test(text)) return text;
  return write(undefined, changeBetween(withAliases(before, users), withAliases(scene, users)) ?? []);
}

/** Takes a line for each step from a whole scene up to the one wanted. Throws if they are not that. */
export function parseSnapshot(lines: string): Stored & { scene: StoredScene } {
  const steps = lines.split('\n').map((line): Stored => JSON.parse(line));
  let scene: unknown;
  for (const step of steps) scene = step.scene ?? withChange(scene, step.change as Change);
  if (!scene) throw new SyntaxError('The snapshot has no scene.');
  return { ...(steps.at(-1) as Stored), change: undefined, scene: scene as StoredScene };
}

export function readSnapshot(lines: string, users: Users): Snapshot {
  const { format, scene, label, rolled, secret, userId } = parseSnapshot(lines);
  const ids = users.idsOf([userId, ...scene.gmIds, ...scene.divers.map(({ ownerId }) => ownerId)]);
  const named = {
    ...scene,
    gmIds: scene.gmIds.flatMap((alias) => ids.get(alias) ?? []),
    divers: scene.divers.map((diver) => withOwner(diver, ids.get(diver.ownerId))),
  };
  return {
    label,
    rolled,
    ...(secret && { secret }),
    ...(ids.has(userId) && { userId: ids.get(userId) }),
    scene: format ? named : upgradeScene(named as unknown as OldScene),
  };
}

function aliasOf(userId: string | undefined, users: Users): number | undefined {
  return userId === undefined ? userId : users.aliasOf(userId);
}

function withOwner(diver: StoredScene['divers'][number], ownerId: string | undefined): Diver {
  if (ownerId !== undefined) return { ...diver, ownerId };
  const { ownerId: _, ...unowned } = diver;
  return unowned;
}
