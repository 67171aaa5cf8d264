/** One move through the water, and what any change of place brings with it. */

import { passed } from '../dice/check.ts';
import type { Check, Grade } from '../model/check.ts';
import { type Journey, type Place, type Spot, wholeJourney } from '../model/diver.ts';
import type { Tone } from '../model/event.ts';
import type { Scene } from '../model/scene.ts';
import { showDistance } from '../model/words.ts';
import { isCarried, isHeld, isLaden, loadIdsOf, unlink } from '../rules/basics/carrying.ts';
import { ruleOf } from '../rules/basics/effects.ts';
import { passesOn } from '../rules/basics/modifiers.ts';
import { turningFeet } from '../rules/basics/numbers.ts';
import { isAirWithinReach, mouthOf, nearestAir, roomToward, spotAfter, topFor } from '../rules/basics/route.ts';
import { isInTunnel, isLevel, isUnder, putAt, routeLength, whereabouts } from '../rules/basics/space.ts';
import type { Direction } from '../rules/contract/movement.ts';
import type { Drift, Situation, Stroke } from '../rules/ruleset.ts';
import type { LiveDive } from './draft.ts';
import type { Due } from './due.ts';
import { rouse } from './elapse.ts';
import { settle } from './settle.ts';
import { turnOf } from './turn.ts';

export interface Move {
  direction: Direction;
  /** The most that it wants to swim. */
  mostFeet: number;
  /** How far it has to go, on a journey that ends on arrival. */
  toGo?: number;
  turns?: number;
  run?: boolean;
  /** `sure` takes 10 only where that is allowed and would pass. */
  takeTen?: 'always' | 'sure';
}

/** Puts a diver and whomever it carries somewhere. `say` is asked once it is there. */
export function relocate(
  dive: LiveDive,
  place: Place,
  to: Partial<Spot>,
  say: () => string,
  tone: Tone = 'news',
): void {
  const { scene, diver, rules } = dive;
  const { depth: from, place: wasPlace } = diver;
  const wasUnder = isUnder(dive);
  putAt(dive, place, { along: to.along ?? diver.along, depth: to.depth ?? from });
  if (!dive.draft.isForecast) dive.tell(say(), tone);
  const band = rules.depth?.bands.findLast(({ fromFeet }) => from < fromFeet && fromFeet <= diver.depth);
  if (band && diver.state !== 'dead' && rules.depth?.exposed(dive)) {
    dive.tell(
      `has no protection against ${band.name}, which begins at ${showDistance(scene.setup, band.fromFeet)}.`,
      'danger',
    );
  }
  const advice = wasUnder && diver.place === 'water' && !isUnder(dive) && rules.swimming.atSurface?.(dive);
  if (advice) dive.tell(advice);
  // Any other move leaves its air as it was, and the caller settles the diver afterwards.
  if (wasUnder !== isUnder(dive) || wasPlace !== diver.place) settle(dive);
  if (!isLaden(diver)) return;
  for (const id of loadIdsOf(diver)) {
    const carried = dive.draft.dive(id);
    const deed = isHeld(carried.diver) ? 'dragged' : 'carried';
    rouse(carried);
    if (place === 'dry') unlink(carried);
    const { along, depth, place: carriedPlace } = carried.diver;
    if (along !== diver.along || depth !== diver.depth || carriedPlace !== diver.place)
      relocate(carried, place, diver, () => `is ${deed} along, and is ${whereabouts(carried)}.`, 'routine');
    settle(carried);
  }
}

/** Moves it by some force other than its own, as far as there is room. `say` is given the distance. */
export function push(
  dive: LiveDive,
  direction: Direction,
  feet: number,
  say: (distance: string) => string,
  tone?: Tone,
): void {
  const { scene, diver } = dive;
  if (isLevel(direction)) scene.stretches ??= [];
  const moved = Math.min(feet, roomToward(dive, direction));
  if (moved <= 0) return;
  const place = diver.place === 'air-pocket' || !isLevel(direction) || routeLength(scene) > 0 ? 'water' : diver.place;
  const tell = (): string => `${say(showDistance(scene.setup, moved))}, and is ${whereabouts(dive)}.`;
  relocate(dive, place, spotAfter(dive, direction, moved), tell, tone);
}

const ASCENT = wholeJourney({ to: { along: 0, depth: 0 }, takeTen: true, forAir: true });

/** The journey of a diver who makes for air with nothing more said. Where there is none, it makes for the top. */
export function ascentOf({ scene, rules, diver }: Situation, to?: Spot): Journey & { to: Spot } {
  const ascent = wholeJourney(ASCENT);
  ascent.to = to ?? nearestAir(scene, diver) ?? topFor(scene, diver);
  ascent.hurry = rules.turn.ascentMoves > rules.turn.journeyMoves || undefined;
  return ascent;
}

/** Toward the air behind it in a tunnel, or toward the mouth if there is none. */
export function journeyBack(situation: Situation): Journey & { to: Spot } {
  const { scene, diver } = situation;
  return ascentOf(situation, nearestAir(scene, diver, 'back') ?? mouthOf(scene));
}

export function leadsToAir(
  { scene, diver }: Pick<Situation, 'scene' | 'diver'>,
  journey: Journey | undefined,
): journey is Journey & { to: Spot } {
  return journey?.to !== undefined && journey.rescuing === undefined && isAirWithinReach(scene, diver, journey.to);
}

export function checkFor(situation: Situation, stroke: Stroke, takeTen: Move['takeTen']): Check | undefined {
  const { check } = stroke;
  if (!check || !takeTen || !stroke.mayTakeTen) return check;
  return takeTen === 'always' || passesOn(10, check, situation) ? { ...check, takeTen: true } : check;
}

export function resultOf({ diver }: Situation, stroke: Stroke, grade: Grade): { feet: number; sinks: number } {
  const { feet, sinks = 0 } = stroke.after?.(grade) ?? { feet: passed(grade) ? stroke.feet : 0 };
  return { feet: isLaden(diver) ? Math.floor(feet / 2) : feet, sinks };
}

export function strokeToward(situation: Situation, direction: Direction, run = false): Stroke {
  return situation.rules.swimming.stroke(situation, direction, run);
}

export function obstacleToward(situation: Situation, direction: Direction, run = false): string | undefined {
  return situation.rules.swimming.obstacle?.(situation, direction, run);
}

/** How far one move goes when all goes well. */
export function oneMoveFeet(situation: Situation, direction: Direction, run = false): number {
  return resultOf(situation, strokeToward(situation, direction, run), 'success').feet;
}

export function mayDrift({ rules, diver }: Situation): boolean {
  return rules.swimming.drift !== undefined || diver.effects.some((effect) => ruleOf(rules, effect).drift);
}

export function driftOf(situation: Situation): Drift | undefined {
  const { rules, diver } = situation;
  const isAdrift = diver.place === 'water' && diver.state !== 'dead' && !isInTunnel(situation);
  if (!mayDrift(situation) || !isAdrift || isCarried(diver) || isHeld(diver)) return undefined;
  for (const effect of diver.effects) {
    const drift = effect.off ? undefined : ruleOf(rules, effect).drift?.(situation);
    if (drift) return drift;
  }
  return rules.swimming.drift?.(situation);
}

/** Like moves of one round, with no roll and no news between them, are told as one. */
function describeMove(dive: LiveDive, direction: Direction, feet: number, pace: string): string {
  const { draft, scene, lastMove: last, lastRoll } = dive;
  const way = `${direction} ${pace} ${scene.seconds}`;
  const goesOn = last?.way === way && last.told === draft.events.length && !lastRoll;
  if (goesOn) draft.events.pop();
  const [total, moves] = goesOn ? [last.feet + feet, last.moves + 1] : [feet, 1];
  dive.lastMove = lastRoll ? undefined : { way, told: draft.events.length + 1, feet: total, moves };
  return `moves ${showDistance(scene.setup, total)} ${direction} (${moves > 1 ? `${moves} moves, ` : ''}${pace})`;
}

/** What came of a move, in feet. */
interface Progress {
  swum: number;
  sunk: number;
  turning: number;
  isHeldBack: boolean;
}

function moveText(dive: LiveDive, move: Move, stroke: Stroke, { swum, sunk, turning, isHeldBack }: Progress): string {
  const { setup } = dive.scene;
  let { pace } = stroke;
  if (isHeldBack) pace += ', held to the party';
  if (isLaden(dive.diver)) pace += ', halved for carrying';
  if (turning) pace += `, ${showDistance(setup, turning)} spent turning`;
  const deed = swum
    ? describeMove(dive, move.direction, swum, pace)
    : sunk
      ? `sinks ${showDistance(setup, sunk)}`
      : `makes no headway${stroke.check ? '' : ` (${pace})`}`;
  return `${deed}, and ${swum === move.toGo ? 'arrives' : 'is'} ${whereabouts(dive)}.`;
}

/** Gives the feet that it swam. */
function makeMove(dive: LiveDive, move: Move, stroke: Stroke, grade: Grade): number {
  const { scene, diver } = dive;
  const { direction, turns = 0, run } = move;
  const result = resultOf(dive, stroke, grade);
  const turning = turningFeet(dive, turns);
  const most = Math.min(result.feet - turning, roomToward(dive, direction));
  const swum = Math.max(0, Math.min(most, move.mostFeet));
  const sunk = Math.min(result.sinks, roomToward(dive, 'down'));
  const turn = turnOf(diver);
  turn.moves += run ? 2 : 1;
  if (run) turn.action ??= 'other';
  if (stroke.check) turn.swamWell ||= passed(grade);
  const progress = { swum, sunk, turning, isHeldBack: Boolean(diver.journey?.waitsAt) && swum < most };
  const place = (diver.place === 'wading' && routeLength(scene) === 0) || swum + sunk === 0 ? diver.place : 'water';
  // At a tunnel's end the news is the air, for one who holds a breath.
  const arrival = !diver.journey?.onward ? 'turning' : diver.breath === null ? 'news' : 'routine';
  relocate(
    dive,
    place,
    swum ? spotAfter(dive, direction, swum) : spotAfter(dive, 'down', sunk),
    () => moveText(dive, move, stroke, progress),
    swum === move.toGo ? arrival : 'routine',
  );
  stroke.follows?.(dive, grade);
  return swum;
}

/** One move, ready to be played. `then` is called afterwards with the feet that it swam. */
export function planMove(situation: Situation, move: Move, then?: (dive: LiveDive, swum: number) => void): Due {
  const stroke = strokeToward(situation, move.direction, move.run);
  return {
    check: checkFor(situation, stroke, move.takeTen),
    resolve(dive, grade) {
      const swum = makeMove(dive, move, stroke, grade);
      then?.(dive, swum);
    },
  };
}

/** The feet that the slowest of those who swim together covers in a round. */
export function partyPaceOf({ divers }: Scene): number {
  let slowest = Infinity;
  for (const { journey } of divers) slowest = Math.min(slowest, journey?.partyPace ?? Infinity);
  return slowest;
}
