/** The one filter between a scene and whoever looks at it. Boards, names, pictures, logs and errors all start here. */
import { bonusOf, keptDie } from '../dice/check.ts';
import type { Check, Roll } from '../model/check.ts';
import { type Diver, isFoe } from '../model/diver.ts';
import type { SceneEvent } from '../model/event.ts';
import type { Scene } from '../model/scene.ts';

export interface Viewer {
  isGm: boolean;
  userId?: string;
}

/** Everyone in the channel. */
export const EVERYONE: Viewer = { isGm: false };

export interface Seen {
  scene: Scene;
  events: readonly SceneEvent[];
}

/** Without what is hidden, and without foes' numbers. */
export function seenBy(viewer: Viewer, scene: Scene, events: readonly SceneEvent[] = []): Seen {
  return viewer.isGm ? { scene, events } : veiled(inSightOf(viewer, scene, events));
}

/** As `seenBy` for one step, in which a player also hears of a hidden diver of theirs that left the scene. */
export function stepSeenBy(viewer: Viewer, before: Scene, { scene, events }: Seen): Seen {
  if (viewer.isGm) return { scene, events };
  const seen = inSightOf(viewer, scene, events);
  if (seen.events.length === events.length) return veiled(seen);
  const heard = new Set([...seen.events, ...inSightOf(viewer, before, events).events]);
  return veiled({ scene: seen.scene, events: events.filter((event) => heard.has(event)) });
}

/** Whether whoever has this copy of the scene is kept from the diver's numbers. */
export function isVeiled({ scene, diver }: { scene: Scene; diver: Diver }): boolean {
  return isFoe(diver) && scene.isVeiled === true;
}

export function isTargetVeiled({ target }: Check): boolean {
  return Number.isNaN(target);
}

function inSightOf(viewer: Viewer, scene: Scene, events: readonly SceneEvent[]): Seen {
  const isSecret = (thing: { hidden?: true }): boolean => thing.hidden !== undefined;
  if (!scene.divers.some(isSecret) && !scene.effects.some(isSecret) && !events.some(({ secret }) => secret))
    return { scene, events };
  const isOwn = (diver: Diver): boolean => viewer.userId !== undefined && diver.ownerId === viewer.userId;
  const divers = scene.divers.filter((diver) => !diver.hidden || isOwn(diver));
  const isOwnSecret = ({ diver: subject, otherId }: SceneEvent): boolean =>
    divers.some(({ id, hidden }) => id === subject?.id && hidden) &&
    (otherId === undefined || divers.some(({ id }) => id === otherId));
  return {
    scene: { ...scene, divers, effects: scene.effects.filter((effect) => !effect.hidden) },
    // An event is secret or not from when it happens, so hiding a diver takes back nothing that the table saw.
    events: events.filter((event) => !event.secret || isOwnSecret(event)),
  };
}

function hasFoesNumbers({ forGm, roll }: SceneEvent): boolean {
  return (forGm ?? roll?.isByFoe ?? roll?.check.isTargetSecret) !== undefined;
}

function veiledRoll(roll: Roll): Roll {
  const { check, dice, isByFoe } = roll;
  const open = check.isTargetSecret ? { ...check, target: Number.NaN } : check;
  if (!isByFoe) return { ...roll, check: open };
  const total = (dice.length > 0 ? keptDie(check, dice) : 0) + bonusOf(check);
  return { ...roll, dice: [], check: { ...open, bonuses: [[total, 'total']] } };
}

function veiledEvent(event: SceneEvent): SceneEvent {
  return hasFoesNumbers(event) ? { ...event, forGm: undefined, roll: event.roll && veiledRoll(event.roll) } : event;
}

function veiled({ scene, events }: Seen): Seen {
  return {
    scene: scene.divers.some(isFoe) ? { ...scene, isVeiled: true } : scene,
    events: events.some(hasFoesNumbers) ? events.map(veiledEvent) : events,
  };
}
