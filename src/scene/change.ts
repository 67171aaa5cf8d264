import type { Dice } from '../dice/check.ts';
import type { Diver } from '../model/diver.ts';
import { orRefusal, Refusal } from '../model/refusal.ts';
import type { Scene } from '../model/scene.ts';
import type { Outcome } from '../model/step.ts';
import { carrierOf, loadIdsOf } from '../rules/basics/carrying.ts';
import { dueNow, resume } from './clock.ts';
import { copyDiver } from './copy.ts';
import type { Actor } from './draft.ts';
import { Draft, type LiveDive } from './draft.ts';
import { playAll } from './due.ts';
import { settle } from './settle.ts';

export type Operation = (draft: Draft) => void;

/** The one way in which a scene changes: a pure function of the scene, the dice and an operation. */
export function change(scene: Scene, dice: Dice, operation: Operation, actor?: Actor): Outcome {
  const draft = new Draft(scene, dice, actor);
  operation(draft);
  for (const dive of draft.dives) {
    // The end of a round leaves each diver that it touched settled.
    if (dive.roundEndedAt !== draft.scene.seconds) settle(dive);
    playAll(dive, dueNow);
  }
  const { waiting, ended } = draft.scene;
  if (scene.waiting && waiting && !ended) resume(draft, waiting);
  draft.scene.step++;
  return { scene: draft.scene, events: draft.events, rolled: draft.rolled };
}

/** For one diver, or for several: then those that it cannot be done for are left out, and the news says why. */
export function forEach(divers: readonly Diver[], operation: (dive: LiveDive) => void): Operation {
  return (draft) => {
    const refusals: Refusal[] = [];
    for (const { id } of divers) {
      const dive = draft.dive(id);
      const undo = checkpoint(dive);
      const refusal = orRefusal(() => operation(dive));
      if (refusal instanceof Refusal) {
        if (refusals.push(refusal) === divers.length) throw refusals[0];
        undo();
        dive.note(`Left out: ${refusal.reason}`);
      }
      if (draft.find(id)) settle(dive);
    }
  };
}

/** Gives a function that undoes later changes to this diver, and to any diver that it holds or is held by. */
function checkpoint(dive: LiveDive): () => void {
  const { draft } = dive;
  const { rolled, stopping, events } = draft;
  const told = events.length;
  const touched = [dive, ...[...loadIdsOf(dive.diver), carrierOf(dive)?.id].map((id) => draft.find(id))];
  const saved = touched.flatMap((one) => (one ? [{ one, diver: copyDiver(one.diver) }] : []));
  return () => {
    for (const { one, diver } of saved) {
      Object.assign(one.diver, diver);
      Object.assign(one, { settledState: diver.state, lastRoll: undefined });
    }
    Object.assign(draft, { rolled, stopping });
    events.length = told;
  };
}
