/**
 * Whether a diver will reach air, cheaply enough for every board. The board's colour, its "air is N rounds away",
 * the warnings and a diver's own choice to hurry all come from here. `/odds` plays the rounds out instead.
 */

import { type Journey, type Spot, wholeJourney } from '../model/diver.ts';
import type { Effect } from '../model/effect.ts';
import { costOfEffort, effortOf, roundsIn } from '../rules/basics/breath.ts';
import { bearerOf, CARRYING, hauledBy, isLaden, loadOf } from '../rules/basics/carrying.ts';
import { addEffect, effectGranting, grants, has, needsAir, ruleOf, timeLeft } from '../rules/basics/effects.ts';
import { threatens } from '../rules/basics/hazard.ts';
import type { Leg } from '../rules/basics/route.ts';
import { feetBetween, legsBetween, spotAfter } from '../rules/basics/route.ts';
import { currentAgainst, floodOf, hasAirAt, isInRoom } from '../rules/basics/space.ts';
import type { Situation, Table } from '../rules/ruleset.ts';
import { HAUL_FEET } from './currents.ts';
import { breathCost } from './elapse.ts';
import { floodRounds, meanRate } from './flood.ts';
import { ascentOf, leadsToAir, obstacleToward, partyPaceOf } from './movement.ts';
import type { Pace } from './pace.ts';
import { paceOf, rested, supposing, usualPace } from './pace.ts';
import { Remembered } from './remembered.ts';
import { freshBreath } from './settle.ts';
import { movesPerRound } from './turn.ts';

/** A trip that may take this many standard deviations longer than usual is on time about 19 times in 20. */
const MARGIN = 2;
const TINY = 1e-9;
const HURRYING = wholeJourney({ hurry: true });

export interface Trip {
  /** The ticks that it can expect to need. */
  rounds: number;
  /** Those that it needs with bad luck. */
  safeRounds: number;
  /** The rounds of breath that each costs. */
  cost: number;
}

export interface AirForecast {
  /** Missing when it cannot expect to get there. */
  trip?: Trip;
  verdict: 'sure' | 'doubtful' | 'unlikely';
}

const roundUp = (feet: number, step: number): number => (step > 0 ? step * Math.ceil(feet / step - TINY) : feet);

/** The share of this round's swimming that it has used up already, from 0 to 1. */
function lateness(situation: Situation, midway: Situation, leg: Leg, journey: Journey, usual: Pace): number {
  const { turn } = situation.diver;
  if (!turn || usual.mean < TINY || situation.scene.waiting?.phase === 'hazards') return 0;
  return 1 - Math.max(0, Math.min(1, paceOf(supposing(midway, turn), leg.direction, journey).mean / usual.mean));
}

/** A stun that ends within so many rounds delays a trip, and does not slow all of it. */
function withoutPassingConditions(situation: Situation, rounds: number): Situation {
  const { scene, rules, diver } = situation;
  const end = scene.seconds + rounds * rules.roundSeconds(scene);
  const isPassing = (effect: Effect): boolean =>
    effect.endsAt !== undefined && effect.endsAt <= end && ruleOf(rules, effect).sort === 'condition';
  if (!diver.effects.some(isPassing)) return situation;
  const eased = supposing(situation, diver.turn);
  eased.diver.effects = diver.effects.filter((effect) => !isPassing(effect));
  return eased;
}

/** The rounds until a flood takes the air at that spot, on middling dice. One who arrives in the last is in time. */
export function roundsOfAirAt({ scene }: Pick<Situation, 'scene'>, spot: Spot): number {
  const flood = floodOf(scene);
  if (!flood || flood.isOpen || meanRate(flood) <= 0 || !hasAirAt(scene, spot)) return Infinity;
  return isInRoom(flood, { scene, diver: spot }) ? floodRounds(flood) : Infinity;
}

const TRIPS = new Remembered(workOutTrip);

export function tripOf(situation: Situation, journey: Journey, to: Spot): Trip | undefined {
  const { scene, rules, diver } = situation;
  // These make a trip rest on the clock, or on other divers.
  let isPassing = diver.turn !== undefined || journey.partyPace !== undefined;
  for (const effect of diver.effects)
    isPassing ||=
      effect.endsAt !== undefined && (ruleOf(rules, effect).sort === 'condition' || grants(rules, effect, 'no-moves'));
  if (isPassing) return workOutTrip(situation, journey, to);
  return TRIPS.answer(situation, journey, to, [diver.along, to.along, to.depth, scene.effects]);
}

function workOutTrip(situation: Situation, journey: Journey, to: Spot): Trip | undefined {
  const { scene, rules, diver } = situation;
  const legs = legsBetween(scene, diver, to);
  const hold = legs.length > 0 ? effectGranting(situation, 'no-moves') : undefined;
  const wait = hold ? roundsIn(situation, timeLeft(scene, hold)) : 0;
  const partyPace = journey.partyPace === undefined ? Infinity : partyPaceOf(scene);
  let rounds = wait;
  const eased = withoutPassingConditions(situation, wait + 1);
  let slowRounds = wait + (eased === situation || hold ? 0 : 1);
  let variance = 0;
  let mishaps = 0;
  let start = eased;
  for (const leg of legs) {
    const midway = supposing(start, undefined, spotAfter(start, leg.direction, leg.feet / 2));
    midway.diver.place = 'water';
    if (diver.state === 'conscious' && obstacleToward(midway, leg.direction, journey.run)) return undefined;
    const pace = usualPace(midway, leg.direction, journey);
    // The current acts after a round's moves, so it cannot undo one that arrives.
    const against = currentAgainst(midway, leg.direction);
    const setback = against > 0 && leg.feet <= pace.mean ? 0 : against;
    const gain = pace.mean - setback;
    if (gain < TINY || wait === Infinity) return undefined;
    const spread = pace.meanSquare - pace.mean ** 2;
    const isRandom = spread > TINY;
    const isLast = leg === legs[legs.length - 1];
    const speed = Math.min(gain, partyPace);
    // The last few feet take a whole move, and so a whole check.
    const feet = isRandom || !isLast ? roundUp(leg.feet, pace.stride) : leg.feet;
    const slowFeet = isRandom ? roundUp(leg.feet, pace.best) : feet;
    const late = leg === legs[0] && !hold ? lateness(situation, midway, leg, journey, pace) : 0;
    rounds += late + Math.max(feet - Math.max(0, setback), 1) / speed;
    slowRounds += late + Math.max(slowFeet - Math.max(0, setback), 1) / speed;
    if (isRandom) variance += (slowFeet * spread) / gain ** 3;
    mishaps = Math.max(mishaps, pace.breath);
    if (!isLast) start = supposing(start, undefined, spotAfter(start, leg.direction, leg.feet));
  }
  const isDash = movesPerRound(eased, journey) >= rules.turn.actions;
  const effort = journey.run ? 'other' : isDash ? 'dash' : effortOf(rested(situation));
  return {
    rounds: Math.ceil(rounds - TINY),
    safeRounds: Math.ceil(slowRounds + MARGIN * Math.sqrt(variance) - TINY) + (mishaps > 0 ? 1 : 0),
    cost: costOfEffort(situation, effort) + mishaps,
  };
}

/** Nothing if the air will be flooded before it is there. */
export function tripForAir(situation: Situation, journey: Journey, to: Spot): Trip | undefined {
  const trip = tripOf(situation, journey, to);
  return trip && trip.rounds <= roundsOfAirAt(situation, to) ? trip : undefined;
}

export function wayToAir(situation: Situation): Journey {
  const { journey } = situation.diver;
  return leadsToAir(situation, journey) ? journey : ascentOf(situation);
}

function swimmerFor(situation: Situation): Situation {
  const carrier = bearerOf(situation);
  return carrier ? { ...situation, diver: carrier } : situation;
}

/** For one who is choking: if the depth has cut off its own air, it has that again above that band of depth. */
function breathesAgainAt(situation: Situation): number | undefined {
  const { rules, diver } = situation;
  const band = rules.depth?.bands.findLast(({ fromFeet }) => fromFeet <= diver.depth);
  return band && has(situation, 'air') ? band.fromFeet - 1 : undefined;
}

/** By its own effort or its carrier's, on its present way to air or else the one that Swim up would take. */
export function tripToAir(situation: Situation, changes?: Partial<Journey>): Trip | undefined {
  const swimmer = swimmerFor(situation);
  const journey = changes ? wholeJourney({ ...wayToAir(swimmer), ...changes }) : wayToAir(swimmer);
  const depth = has(situation, 'choking') ? breathesAgainAt(situation) : undefined;
  if (depth !== undefined && journey.to && journey.to.depth <= depth)
    return tripOf(swimmer, journey, { ...journey.to, depth });
  return leadsToAir(situation, journey) ? tripForAir(swimmer, journey, journey.to) : undefined;
}

/** It has air now, but is about to enter a tunnel on a held breath. */
export function isLeavingAir(situation: Situation): boolean {
  return Boolean(situation.diver.journey?.onward) && needsAir(situation);
}

/** The rounds that its breath would last on that trip, less any extra that it has spent by acting this round. */
export function roundsOfBreathOn(situation: Situation, { cost }: Trip): number {
  const { scene, rules, diver } = situation;
  const breath = diver.breath ?? (isLeavingAir(situation) ? freshBreath(situation) : Infinity);
  const extra = diver.turn?.action ? Math.max(0, breathCost(situation) - cost) : 0;
  return Math.ceil((breath / rules.roundSeconds(scene) - extra) / cost - TINY);
}

/** With bad luck it would not have a round to spare. */
export function isTight(situation: Situation, trip: Trip | undefined): boolean {
  return trip
    ? trip.safeRounds + 1 >= roundsOfBreathOn(situation, trip)
    : situation.diver.breath !== null || isLeavingAir(situation);
}

export function canHurry(swimmer: Situation, journey: Journey): boolean {
  return movesPerRound(swimmer, HURRYING) > movesPerRound(swimmer, journey);
}

/** Whether it must use all its moves, because it or the one that it carries is short of breath. */
export function mustHurry(swimmer: Situation, trip: Trip | undefined): boolean {
  const journey = wayToAir(swimmer);
  if (!journey.forAir || (trip && trip.safeRounds <= 1) || !leadsToAir(swimmer, journey)) return false;
  const load = loadOf(swimmer);
  const isShort =
    isTight(swimmer, trip) || (load && load.state !== 'dead' && isTight({ ...swimmer, diver: load }, trip));
  return Boolean(isShort) && canHurry(swimmer, journey);
}

/** A party is there when its last member is. */
export function partyTrip({ scene, rules }: Table): Trip | undefined {
  const slowest = { rounds: 0, safeRounds: 0, cost: 1 };
  for (const diver of scene.divers) {
    if (diver.journey?.partyPace === undefined) continue;
    const trip = tripToAir({ scene, rules, diver });
    if (!trip) return undefined;
    slowest.rounds = Math.max(slowest.rounds, trip.rounds);
    // Each one's bad luck holds up the others too.
    slowest.safeRounds += trip.safeRounds - trip.rounds;
  }
  return { ...slowest, safeRounds: slowest.rounds + slowest.safeRounds };
}

export function isWithParty(situation: Situation): boolean {
  const { journey } = swimmerFor(situation).diver;
  return journey?.partyPace !== undefined && leadsToAir(situation, journey);
}

/** The way of whichever rescuer would get it to air first: down to it, a round to take hold, and up. */
function rescueTrip({ scene, rules, diver: victim }: Situation): Trip | undefined {
  const trips = scene.divers.flatMap((diver): Trip[] => {
    const hauling = hauledBy({ scene, diver }) === victim && Math.ceil(feetBetween(scene, diver, victim) / HAUL_FEET);
    if (hauling) return [{ rounds: hauling, safeRounds: hauling, cost: 1 }];
    if (diver.journey?.rescuing !== victim.id) return [];
    const down = tripOf({ scene, rules, diver }, diver.journey, victim);
    const laden = supposing({ scene, rules, diver }, undefined, victim);
    addEffect(laden.diver, CARRYING, { source: victim.id });
    const up = tripToAir(laden, { hurry: true });
    return down && up
      ? [{ rounds: down.rounds + 1 + up.rounds, safeRounds: down.safeRounds + 1 + up.safeRounds, cost: 1 }]
      : [];
  });
  return trips.sort((one, other) => one.rounds - other.rounds)[0];
}

/** A hazard or a flood that is due by then may come in its way. */
function isWayThreatened(situation: Situation, arrival: number, planned: Journey | undefined): boolean {
  const due = situation.scene.effects.filter(({ dueAt = Infinity }) => dueAt <= arrival);
  if (due.length === 0) return false;
  const swimmer = swimmerFor(situation);
  const goals = [wayToAir(swimmer).to, (planned ?? swimmer.diver.journey)?.to].filter((spot) => spot !== undefined);
  return due.some((effect) => threatens(effect, situation, goals));
}

/** A hazard will strike, the air may be flooded, or something that may be helping will end, before it is there. */
export function isThreatened(situation: Situation, { safeRounds }: Trip, planned?: Journey): boolean {
  const { scene, rules, diver } = situation;
  const arrival = scene.seconds + safeRounds * rules.roundSeconds(scene);
  for (const rule of rules.timers) {
    const timer = (rule.onBoard || rule.warning) && diver.timers[rule.id];
    if (timer && !timer.paused && timer.dueAt < arrival) return true;
  }
  for (const effect of diver.effects)
    if ((effect.endsAt ?? Infinity) < arrival && ruleOf(rules, effect).sort !== 'counter') return true;
  if (scene.effects.length === 0) return false;
  const flood = floodOf(scene);
  if (flood && !flood.isOpen && meanRate(flood) > 0 && floodRounds(flood) <= MARGIN * safeRounds) return true;
  return isWayThreatened(situation, arrival, planned);
}

/** `party` is the party's trip, for a caller who has worked it out already. */
export function forecastAir(situation: Situation, party?: () => Trip | undefined): AirForecast {
  const swimmer = swimmerFor(situation);
  let trip = tripToAir(situation);
  if (swimmer.diver.state !== 'conscious') {
    const rescue = rescueTrip(situation);
    return { trip: rescue && rescue.rounds < (trip?.rounds ?? Infinity) ? rescue : trip, verdict: 'unlikely' };
  }
  const needsHaste = isTight(situation, trip);
  if ((needsHaste || isLaden(swimmer.diver)) && mustHurry(swimmer, trip)) trip = tripToAir(situation, { hurry: true });
  else if (trip && isWithParty(situation)) {
    const slowest = party ? party() : partyTrip(situation);
    trip = slowest && { ...slowest, cost: trip.cost };
  }
  // One who has not set out yet needs rounds to spare.
  const inHand = leadsToAir(swimmer, swimmer.diver.journey) ? 0 : 2;
  if (!trip || trip.rounds + inHand > roundsOfBreathOn(situation, trip)) return { trip, verdict: 'unlikely' };
  const isInDoubt =
    needsHaste ||
    isTight(situation, trip) ||
    isThreatened(situation, trip) ||
    (swimmer !== situation && (isTight(swimmer, trip) || isThreatened(swimmer, trip)));
  return { trip, verdict: isInDoubt ? 'doubtful' : 'sure' };
}
