/** Swimming on command: single moves, journeys, and making for air. */

import { isOnFoot, type Journey, type Spot, wholeJourney } from '../../model/diver.ts';
import { refuse } from '../../model/refusal.ts';
import { showDistance } from '../../model/words.ts';
import { carrierOf, loadOf, unlink } from '../../rules/basics/carrying.ts';
import { setLevel } from '../../rules/basics/effects.ts';
import { turningFeet } from '../../rules/basics/numbers.ts';
import {
  asKnown,
  barrierBetween,
  mouthOf,
  nearestRealAir,
  roomToward,
  spotAfter,
  topFor,
} from '../../rules/basics/route.ts';
import {
  floodOf,
  hasAirAt,
  isInFlood,
  isInTunnel,
  isLevel,
  isSameSpot,
  isUnder,
  OUTSIDE,
  requireAboveFloor,
  routeLength,
  spotOf,
  stretchAt,
  whereabouts,
} from '../../rules/basics/space.ts';
import type { Direction } from '../../rules/contract/movement.ts';
import type { LiveDive } from '../draft.ts';
import { play } from '../due.ts';
import { describeJourney, journeyMove, legsOf, paceParty } from '../journey.ts';
import {
  ascentOf,
  leadsToAir,
  type Move,
  obstacleToward,
  oneMoveFeet,
  planMove,
  relocate,
  strokeToward,
} from '../movement.ts';
import { paceOf, rested } from '../pace.ts';
import { carryingBarred, isHelpless } from '../rescue.ts';
import { letGo } from '../settle.ts';
import { movesLeft, movesPerRound, requireAble, requireAlive, requireMoves, requireNotCarried } from '../turn.ts';
import { canGo } from './tunnels.ts';

export interface SwimRequest {
  direction?: Direction;
  feet?: number;
  to?: number;
  turns?: number;
  takeTen?: boolean;
  run?: boolean;
  hurry?: boolean;
}

function requireFreeToSwim(dive: LiveDive, direction: Direction, run = false): void {
  const { diver } = dive;
  requireAble(dive, 'no-moves');
  if (diver.place === 'dry' && isInFlood(dive))
    refuse('The water is too shallow to swim in.', canGo(dive) ? 'Press Go to enter the tunnel.' : undefined);
  if (diver.place === 'dry' || (diver.place === 'wading' && !isLevel(direction))) {
    refuse(`${diver.name} is ${whereabouts(dive)}.`, 'Go under with /hold-breath first.');
  }
  requireNotCarried(diver);
  if (roomToward(dive, direction) <= 0) {
    if (isInTunnel(dive) && !isLevel(direction))
      refuse(`${diver.name} is in a level tunnel.`, 'Swim ahead or back, or use /surface for the nearest air.');
    const barrier = direction === 'ahead' && barrierBetween(asKnown(dive.scene), diver.along, diver.along + 1);
    if (barrier) refuse(`${barrier.name} bars the way.`, 'Press Try, or Turn back.');
    if (isLevel(direction))
      refuse(
        `${diver.name} can go no further ${direction}.`,
        dive.scene.stretches ? undefined : 'Open water has no way back: swim ahead.',
      );
    if (direction === 'up') refuse(`${diver.name} is ${whereabouts(dive)} already.`);
    refuse(`${diver.name} is ${whereabouts(dive)}.`, 'A GM can move the floor with /scene set floor.');
  }
  const obstacle = obstacleToward(dive, direction, run);
  if (obstacle) refuse(`${diver.name} ${obstacle}`);
}

function directionFor(dive: LiveDive, { direction, to, feet: distance }: SwimRequest): Direction {
  const { scene } = dive;
  if (to === undefined)
    return direction ?? (distance ? 'ahead' : refuse('Say where to: a direction, or a depth with to.'));
  if (distance !== undefined) refuse('Give either how far to swim or the depth to reach, not both.');
  requireAboveFloor(dive.scene, to);
  if (isInTunnel(dive)) return 'back';
  if (to === dive.diver.depth) refuse(`${dive.diver.name} is ${whereabouts(dive)} already.`);
  const implied = to < dive.diver.depth ? 'up' : 'down';
  if (direction && direction !== implied)
    refuse(`${showDistance(scene.setup, to)} is ${implied} from ${dive.diver.name}.`, 'Leave direction out.');
  return implied;
}

/** Refuses a swim that cannot be made, and otherwise gives its move. */
export function moveFor(dive: LiveDive, request: SwimRequest): Move {
  const { scene } = dive;
  const direction = directionFor(dive, request);
  const { turns, run, takeTen } = request;
  requireFreeToSwim(dive, direction, run);
  if (run && (turns || request.hurry))
    refuse('A run takes the whole round, in a straight line.', 'Leave out turns and hurry.');
  const stroke = strokeToward(dive, direction, run);
  if (takeTen && stroke.check && !stroke.mayTakeTen)
    refuse(`${dive.diver.name} cannot take 10 in this water, or in combat.`, 'Leave take-10 out.');
  const turning = turningFeet(dive, turns ?? 0);
  if (turning > oneMoveFeet(dive, direction))
    refuse(
      `Those turns cost ${showDistance(scene.setup, turning)}, and one move is ${showDistance(scene.setup, oneMoveFeet(dive, direction))}.`,
      'Turn less.',
    );
  return { direction, mostFeet: request.feet ?? Infinity, turns, run, takeTen: takeTen ? 'always' : undefined };
}

/** The goal of a journey of so many feet. A floor may yet be moved, so it does not cut one short. */
function spotWithin(dive: LiveDive, direction: Direction, feet: number): Spot {
  const { scene } = dive;
  const { along, depth } = spotAfter(dive, direction, feet);
  if (!isLevel(direction) || routeLength(scene) === 0) return { along, depth: Math.max(0, depth) };
  const within = Math.max(0, Math.min(along, routeLength(scene)));
  return { along: within, depth: stretchAt(scene, within)?.depth ?? mouthOf(scene).depth };
}

/** `partyPace`, the slowest one's move, is given when all swim together. */
export function swim(dive: LiveDive, request: SwimRequest, partyPace?: number): void {
  const { scene, diver } = dive;
  const move = moveFor(dive, request);
  const { direction, turns = 0, run } = move;
  const reach = Math.min(oneMoveFeet(dive, direction, run) - turningFeet(dive, turns), partyPace ?? Infinity);
  const isOffTheMouth =
    isLevel(direction) && routeLength(scene) > 0 && diver.along === 0 && diver.depth !== mouthOf(scene).depth;
  if (request.to === undefined && (request.feet ?? 0) <= reach && !isOffTheMouth) {
    if (request.hurry) refuse('hurry is for a journey.', 'Give to, or go further than one move covers.');
    requireMoves(dive, run ? 2 : 1);
    diver.journey = undefined;
    play(dive, planMove(dive, { ...move, mostFeet: Math.min(move.mostFeet, partyPace ?? Infinity) }));
    return;
  }
  const distance = request.feet ?? reach;
  const isAimless = isLevel(direction) && !scene.stretches;
  const to =
    request.to === undefined ? spotWithin(dive, direction, distance) : { ...topFor(scene, diver), depth: request.to };
  const journey = wholeJourney({
    to: isAimless ? undefined : to,
    feetAhead: isAimless ? distance : undefined,
    hurry: request.hurry,
    takeTen: request.takeTen,
    run,
  });
  // The way to air goes as the board reckons it, unless the options say otherwise.
  if (!isAimless && (hasAirAt(asKnown(scene), to) || (to.depth === 0 && direction === 'up'))) {
    journey.takeTen ??= true;
    journey.forAir = partyPace === undefined && request.hurry === undefined && !run;
    if (!run) journey.hurry ??= ascentOf(dive).hurry;
  }
  if (partyPace !== undefined) journey.partyPace = paceOf(rested(dive), direction, journey, true).best || partyPace;
  setOut(dive, journey, partyPace === undefined ? { turns, takeTen: move.takeTen } : undefined);
  paceParty(dive.scene);
}

/** Starts a journey. With `first` it moves at once, if it has a move left. A party moves only as the round ends. */
function setOut(
  dive: LiveDive,
  journey: Journey,
  first: Pick<Move, 'turns' | 'takeTen'> | undefined,
  isNear = false,
): void {
  const { diver } = dive;
  diver.journey = journey;
  const moves = movesPerRound(dive, journey);
  const speed = moves > 1 ? `, ${moves} moves a round` : '';
  const party = journey.partyPace === undefined ? '' : ' with the party';
  if (!isNear) dive.tell(`heads ${describeJourney(dive, journey)}${party}${speed}.`, party ? 'routine' : 'news');
  const move = first && movesLeft(dive) >= (journey.run ? 2 : 1) && journeyMove(dive, journey, first);
  if (move) play(dive, move);
}

export function stopSwimming(dive: LiveDive): void {
  if (!dive.diver.journey) refuse(`${dive.diver.name} is not on a journey.`);
  dive.diver.journey = undefined;
  dive.tell(`stops ${whereabouts(dive)}.`);
}

/** Makes for air by the rules, a move at a time, as a player's diver must. */
export function swimUp(dive: LiveDive, out: boolean): void {
  const { diver, scene } = dive;
  requireAble(dive, 'no-moves');
  const journey = Object.assign(ascentOf(dive), { out });
  if (out && !leadsToAir(dive, journey))
    refuse('The water is sealed, with no way out at the top.', 'A GM can use /surface out:true.');
  if (out && isInFlood(dive) && !floodOf(scene)?.isOpen)
    refuse('The room has no way out yet.', 'A GM can use /surface out:true.');
  const [leg, next] = diver.place === 'dry' ? [] : legsOf(dive, journey);
  if (!leg) {
    bringUp(dive, out);
    return;
  }
  requireFreeToSwim(dive, leg.direction);
  const isNear = !next && leg.feet <= oneMoveFeet(dive, leg.direction) && movesLeft(dive) > 0;
  const { to, partyPace, rescuing } = diver.journey ?? {};
  const isOnTheWay = to && journey.to && isSameSpot(to, journey.to) && !partyPace && !rescuing;
  if (isOnTheWay && Boolean(diver.journey?.out) === out)
    refuse(`${diver.name} is on the way ${isInTunnel(dive) ? 'to air' : 'up'} already, and moves on with each round.`);
  setOut(dive, journey, diver.turn?.moves && !isNear ? undefined : {}, isNear);
}

/** A GM's way to bring a diver to air: at once, from any depth and in any state. */
export function bringUp(dive: LiveDive, out: boolean): void {
  const { diver, scene } = dive;
  const air = nearestRealAir(scene, diver);
  if (
    (diver.place === 'dry' && !(out && isInFlood(dive))) ||
    (isSameSpot(diver, air ?? topFor(scene, diver)) && !out)
  ) {
    const way = air ? 'Add out:true to leave the water.' : 'There is no air here: /breathe is for an air pocket.';
    refuse(`${diver.name} is ${whereabouts(dive)} already.`, diver.place === 'dry' ? undefined : way);
  }
  diver.journey = undefined;
  unlink(dive);
  if (out && floodOf(scene)) setLevel(diver, OUTSIDE);
  const top = air
    ? stretchAt(scene, air.along)
      ? 'reaches air.'
      : 'reaches the surface.'
    : 'reaches the ceiling, where there is no air.';
  relocate(dive, out ? 'dry' : 'water', air ?? topFor(scene, diver), () => (out ? 'is out of the water.' : top));
}

export function findAirPocket(dive: LiveDive): void {
  const { diver } = dive;
  if (!isUnder(dive)) refuse(`${diver.name} is ${whereabouts(dive)}, with air already.`);
  const isClosedIn = isInTunnel(dive) || isInFlood(dive);
  if (isClosedIn && !dive.draft.actor.isGm)
    refuse('Only a GM can add air to a tunnel or a flooded room.', 'Use /surface for the nearest air.');
  diver.journey = undefined;
  const carrier = dive.draft.find(carrierOf(dive)?.id) ?? dive;
  carrier.diver.journey = undefined;
  relocate(carrier, 'air-pocket', {}, () => `is ${whereabouts(carrier)}.`);
}

/** Swims to a friend, takes hold and makes for the surface, with no further command. */
export function goToRescue(dive: LiveDive, victim: LiveDive): void {
  const { diver } = dive;
  const { id, name } = victim.diver;
  const load = loadOf(dive);
  requireAble(dive, 'no-moves');
  if (diver.journey?.rescuing === id) refuse(`${diver.name} is on the way to ${name} already.`);
  if (load && load.breath !== null && load.state !== 'dead')
    refuse(
      `${diver.name} is carrying ${load.name}, who has no air.`,
      load === victim.diver ? 'Use /surface to bring them to air.' : 'Use /act what:release first.',
    );
  if (load !== victim.diver) letGo(dive);
  requireAlive(victim.diver);
  const barred = carryingBarred(diver, victim.diver);
  if (barred) refuse(barred);
  if (!isHelpless(victim))
    refuse(`${name} can swim, and needs no rescue.`, `To tow them anyway, use /act what:carry target:${name}.`);
  if (isOnFoot(diver)) relocate(dive, 'water', {}, () => 'plunges in.');
  const journey = wholeJourney({ rescuing: id, to: spotOf(victim.diver), takeTen: true, hurry: true });
  const [leg] = legsOf(dive, journey);
  if (leg) {
    requireFreeToSwim(dive, leg.direction);
    setOut(dive, journey, diver.turn?.moves ? undefined : {});
    return;
  }
  diver.journey = journey;
  const arrival = journeyMove(dive, journey);
  if (arrival) play(dive, arrival);
  else dive.tell(`will take hold of ${name} next round.`, 'news', { otherId: id });
}
