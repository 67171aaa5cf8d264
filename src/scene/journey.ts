/** How divers move when a round ends: on along their journeys, or as the water takes them. */

import type { Diver, Journey, Spot } from '../model/diver.ts';
import type { Effect } from '../model/effect.ts';
import type { Tone } from '../model/event.ts';
import type { Scene } from '../model/scene.ts';
import { showDistance } from '../model/words.ts';
import { roundsIn } from '../rules/basics/breath.ts';
import { loadOf } from '../rules/basics/carrying.ts';
import { changeEffect, has, isAble, needsAir, setLevel } from '../rules/basics/effects.ts';
import type { Leg } from '../rules/basics/route.ts';
import {
  asKnown,
  barrierBetween,
  feetBetween,
  legsBetween,
  mouthOf,
  nearestAir,
  nextStop,
} from '../rules/basics/route.ts';
import {
  floodOf,
  floorOf,
  hasAirAt,
  isInTunnel,
  isUnder,
  OUTSIDE,
  routeLength,
  stretchAt,
  whereabouts,
} from '../rules/basics/space.ts';
import type { Situation } from '../rules/ruleset.ts';
import type { LiveDive } from './draft.ts';
import type { Due } from './due.ts';
import { canHurry, isTight, mustHurry, tripForAir, tripToAir } from './forecast.ts';
import type { Move } from './movement.ts';
import { ascentOf, leadsToAir, obstacleToward, partyPaceOf, planMove, relocate } from './movement.ts';
import { rested } from './pace.ts';
import { needsCarrying, takeHold } from './rescue.ts';
import { freshBreath, letGo } from './settle.ts';
import { hasActionLeft, movesLeft } from './turn.ts';

function victimOf({ divers }: Scene, { rescuing }: Journey): Diver | undefined {
  return rescuing === undefined ? undefined : divers.find(({ id }) => id === rescuing);
}

/** The spot that it makes for. A rescuer follows the one it is after. */
export function goalOf(scene: Scene, journey: Journey): Spot | undefined {
  const goal = victimOf(scene, journey) ?? journey.to;
  return goal && goal.depth > floorOf(scene) && !stretchAt(scene, goal.along)
    ? { along: goal.along, depth: floorOf(scene) }
    : goal;
}

export function legsOf({ scene, diver }: Pick<Situation, 'scene' | 'diver'>, journey: Journey): Leg[] {
  const goal = goalOf(scene, journey);
  if (goal) return legsBetween(scene, diver, goal);
  return journey.feetAhead ? [{ direction: 'ahead', feet: journey.feetAhead }] : [];
}

function feetToGo(scene: Scene, diver: Diver, journey: Journey): number {
  const goal = goalOf(scene, journey);
  return goal ? feetBetween(scene, diver, goal) : (journey.feetAhead ?? 0);
}

export function describeJourney(situation: Situation, journey: Journey): string {
  const { scene } = situation;
  const victim = victimOf(scene, journey);
  if (victim && !victim.hidden) return `to ${victim.name}`;
  const goal = goalOf(scene, journey);
  if (!goal) return `onward, ${showDistance(scene.setup, journey.feetAhead ?? 0)} to go`;
  const way = goal.along < situation.diver.along ? 'back' : 'on';
  if (goal.along !== situation.diver.along && routeLength(scene) === 0 && !journey.rescuing)
    return `${way === 'on' ? 'onward' : way}, ${showDistance(scene.setup, feetBetween(scene, situation.diver, goal))} to go`;
  if (hasAirAt(scene, goal) && !stretchAt(scene, goal.along))
    return isInTunnel(situation) ? 'back to the surface' : 'to the surface';
  if (goal.along !== situation.diver.along) {
    if (goal.along === routeLength(scene) && goal.along > 0) return 'to the far end';
    return `${way} to ${hasAirAt(asKnown(scene), goal) ? 'the air ' : ''}${showDistance(scene.setup, goal.along)} along`;
  }
  return `${goal.depth < situation.diver.depth ? 'up' : 'down'} to ${showDistance(scene.setup, goal.depth)}`;
}

/** As a round ends: nobody in a party may get more than one round's way ahead of where its hindmost is. */
export function paceParty(scene: Scene): void {
  const slowest = partyPaceOf(scene);
  if (slowest === Infinity) return;
  let hindmost = 0;
  for (const diver of scene.divers) {
    if (diver.journey?.partyPace !== undefined) hindmost = Math.max(hindmost, feetToGo(scene, diver, diver.journey));
  }
  for (const { journey } of scene.divers) {
    if (journey?.partyPace !== undefined) journey.waitsAt = Math.max(0, hindmost - slowest);
  }
}

export function isHaulingBody(situation: Situation): boolean {
  return situation.diver.breath !== null && loadOf(situation)?.state === 'dead';
}

/** As a round ends, a diver whose breath would not last drops a dead weight and uses all its moves. */
export function hurryIfShort(dive: LiveDive): void {
  const { scene, diver } = dive;
  if (isHaulingBody(dive) && nearestAir(scene, diver) && isTight(dive, tripToAir(dive, { hurry: true }))) {
    dive.tell('has too little breath left to bring the body.', 'danger');
    letGo(dive);
    diver.journey = ascentOf(dive);
  }
  const { journey } = diver;
  if (!journey?.forAir || journey.hurry || movesLeft(dive) === 0 || has(dive, 'no-moves')) return;
  if (!canHurry(dive, journey) || !mustHurry(dive, tripToAir(dive))) return;
  journey.hurry = true;
  dive.tell('has no time to lose, and hurries.', journey.onward ? 'routine' : 'news');
}

/** Sets it on its way to air, and says whether there is a way. */
function makeForAir(dive: LiveDive): boolean {
  const journey = ascentOf(dive);
  const sets = isUnder(dive) && leadsToAir(dive, journey);
  dive.diver.journey = sets ? journey : undefined;
  return sets;
}

function endRescue(dive: LiveDive, victim: Diver): void {
  const why = victim.state === 'dead' ? 'is dead' : 'needs no rescue now';
  const deed = dive.diver.breath !== null && makeForAir(dive) ? 'turns back for air' : 'stops';
  if (dive.diver.journey?.rescuing) dive.diver.journey = undefined;
  dive.tell(`${deed}, since ${victim.name} ${why}.`, 'turning', { otherId: victim.id });
}

/** The journey through the tunnels, from where it is to the next air. */
export function journeyOnward(situation: Situation): (Journey & { to: Spot }) | undefined {
  const to = nextStop(situation.scene, situation.diver);
  return to && Object.assign(ascentOf(situation, to), { onward: true });
}

/** At the end of a stretch, it goes on by itself only if it can expect to get through the next one. */
function goOnOrWait(dive: LiveDive): void {
  const { scene, diver, draft } = dive;
  const next = journeyOnward(dive);
  const trip = next && leadsToAir(dive, next) ? tripForAir(rested(dive), { ...next, hurry: true }, next.to) : undefined;

  if (trip && (!needsAir(dive) || trip.safeRounds * trip.cost <= roundsIn(dive, freshBreath(dive))))
    diver.journey = next;
  else if (next) {
    const barrier = barrierBetween(asKnown(scene), diver.along, next.to.along + 1);
    const why = barrier ? `${barrier.name} bars the next stretch` : 'the next stretch is not safe';
    dive.tell(
      isUnder(dive) ? 'finds no air here.' : `waits in the air pocket, since ${why}. Go sends them on.`,
      isUnder(dive) ? 'danger' : 'news',
    );
  } else if (isUnder(dive)) dive.tell('reaches the end of the tunnel, and there is no air.', 'danger');
  if (!scene.divers.some(({ journey, hidden }) => journey?.onward && !hidden)) draft.stopFor(diver);
}

function climbOut(dive: LiveDive, text: string, tone?: Tone): void {
  if (floodOf(dive.scene)) setLevel(dive.diver, OUTSIDE);
  relocate(dive, 'dry', {}, () => text, tone);
}

/** The barrier right in front of it, if its journey leads past one. */
export function barrierFacing(situation: Situation, journey: Journey | undefined): Effect | undefined {
  const { scene, diver } = situation;
  const goal = journey && scene.stretches && goalOf(scene, journey);
  if (!goal) return undefined;
  const barrier = barrierBetween(
    scene,
    diver.along,
    goal.along + (goal.along < diver.along || !journey.forAir || goal.along === 0 ? 0 : 1),
  );
  const isThere = barrier?.bars === diver.along - (goal.along < diver.along ? 1 : 0);
  return isThere && (diver.along > 0 || diver.depth === mouthOf(scene).depth) ? barrier : undefined;
}

/** It has met the barrier already, so nothing more happens there. */
export function isStoppedAtBarrier(situation: Situation): boolean {
  const barrier = barrierFacing(situation, situation.diver.journey);
  return barrier !== undefined && (!barrier.hidden || situation.diver.hidden === true);
}

/** Running into a hidden barrier reveals it. */
export function meetBarrier(dive: LiveDive): void {
  const barrier = barrierFacing(dive, dive.diver.journey);
  if (!barrier) return;
  if (barrier.hidden && !dive.diver.hidden) changeEffect(dive.scene, barrier, { hidden: undefined });
  dive.tell(`finds the way barred by ${barrier.name}.`, 'turning');
}

/** Ends a journey at its goal. If it `hasMoved`, that move has told of the arrival already. */
function arrive(dive: LiveDive, journey: Journey, hasMoved: boolean): void {
  const { diver, scene } = dive;
  const victim = dive.draft.find(journey.rescuing);
  if (victim) {
    if (!isAble(dive) || !hasActionLeft(dive)) return;
    takeHold(dive, victim);
    if (makeForAir(dive)) dive.tell(isInTunnel(dive) ? 'starts for air.' : 'starts for the surface.');
    return;
  }
  diver.journey = undefined;
  if (journey.onward) goOnOrWait(dive);
  else if (journey.out && hasAirAt(scene, diver)) climbOut(dive, 'climbs out of the water.', 'turning');
  else if (diver.depth === 0 && isUnder(dive) && !isInTunnel(dive)) dive.note('There is no air there.', 'turning');
  else if (!hasMoved) dive.tell(`has arrived ${whereabouts(dive)}.`, 'turning');
}

function afterMove(dive: LiveDive, swum: number): void {
  const { scene, diver } = dive;
  const { journey } = diver;
  if (!journey) return;
  if (journey.feetAhead !== undefined) journey.feetAhead -= swum;
  if (barrierFacing(dive, journey)) meetBarrier(dive);
  else if (feetToGo(scene, diver, journey) === 0) arrive(dive, journey, true);
}

/** The next move of its journey, or nothing while it waits: for its party, for an action, or for the way to be free. */
export function journeyMove(
  situation: Situation,
  journey: Journey,
  first?: Pick<Move, 'turns' | 'takeTen'>,
): Due | undefined {
  const { scene, diver } = situation;
  const victim = victimOf(scene, journey);
  if (victim && !needsCarrying(situation, victim)) return { resolve: (dive) => endRescue(dive, victim) };
  if (barrierFacing(situation, journey)) return isStoppedAtBarrier(situation) ? undefined : { resolve: meetBarrier };
  const [leg] = legsOf(situation, journey);
  if (!leg) {
    const waits = victim && !(isAble(situation) && hasActionLeft(situation));
    return waits ? undefined : { resolve: (dive) => arrive(dive, journey, false) };
  }
  if (has(situation, 'no-moves')) return undefined;
  const obstacle = obstacleToward(situation, leg.direction, journey.run);
  if (obstacle) {
    return {
      resolve(dive) {
        dive.diver.journey = undefined;
        dive.tell(obstacle, 'turning');
      },
    };
  }
  const toGo = feetToGo(scene, diver, journey);
  const mostFeet = Math.min(leg.feet, toGo - (journey.waitsAt ?? 0));
  if (mostFeet <= 0) return undefined;
  const takeTen = first?.takeTen ?? (journey.takeTen ? 'sure' : undefined);
  const move: Move = {
    direction: leg.direction,
    mostFeet,
    toGo: victim ? undefined : toGo,
    turns: first?.turns,
    run: journey.run,
    takeTen,
  };
  return planMove(situation, move, afterMove);
}
