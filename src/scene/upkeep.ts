/** The last part of a diver's round: effects end, warnings are given, and the next round that matters is found. */

import type { Effect } from '../model/effect.ts';
import { count, duration, MINUTE } from '../model/words.ts';
import { breathSpan, roundsIn } from '../rules/basics/breath.ts';
import { HAULING, isCarried } from '../rules/basics/carrying.ts';
import {
  changeEffect,
  grants,
  has,
  isAble,
  levelOf,
  nameOf,
  removeEffect,
  ruleOf,
  TRYING,
  timeLeft,
  VITAL_TRAITS,
} from '../rules/basics/effects.ts';
import { asKnown, nearestAir, roomToward, spotAfter } from '../rules/basics/route.ts';
import { currentAgainst, isInTunnel, isSealed, isWet } from '../rules/basics/space.ts';
import type { Trait } from '../rules/contract/modifier.ts';
import type { Situation } from '../rules/ruleset.ts';
import { sweepOf } from './currents.ts';
import type { LiveDive } from './draft.ts';
import { breathCost } from './elapse.ts';
import type { Trip } from './forecast.ts';
import { forecastAir, isWithParty, roundsOfBreathOn, tripForAir, tripToAir } from './forecast.ts';
import { isHaulingBody, isStoppedAtBarrier } from './journey.ts';
import { ascentOf, driftOf, leadsToAir } from './movement.ts';
import { paceOf, supposing } from './pace.ts';
import { settle, unsayFreshBreath } from './settle.ts';

const LOW_ROUNDS = 3;
/** What one look ahead through a tunnel counts toward the limit on a tick, where a roll counts 1. */
const WORK_OF_LOOKING_AHEAD = 3;

const HURRYING = { hurry: true };
const ALONE = { partyPace: undefined };

export function endRound(dive: LiveDive): void {
  const { scene, rules, diver } = dive;
  diver.turn = undefined;
  dive.roundEndedAt = scene.seconds;
  if (diver.state === 'dead') return;
  for (const effect of diver.effects) if (timeLeft(scene, effect) === 0) expire(dive, effect);
  if (dive.draft.isForecast) return;
  warnOfBreath(dive);
  for (const effect of diver.effects) {
    if (secondsUntilWarning(dive, effect) > 0) continue;
    changeEffect(diver, effect, { warned: true });
    dive.tell(`has only ${duration(timeLeft(scene, effect))} of ${nameOf(rules, effect)} left.`, 'danger');
  }
  for (const rule of rules.timers) {
    const timer = rule.warning && diver.timers[rule.id];
    const warning = timer && !timer.paused && roundsIn(dive, timer.dueAt - scene.seconds) === 1 && rule.warning?.(dive);
    if (warning) dive.tell(warning, 'danger');
  }
}

function expire(dive: LiveDive, effect: Effect): void {
  const { rules, diver } = dive;
  const [rule, name] = [ruleOf(rules, effect), nameOf(rules, effect)];
  const tone = isVital(dive, effect) ? 'danger' : 'turning';
  if (!diver.effects.includes(effect)) return;
  removeEffect(diver, effect);
  if (rule.ended) rule.ended(dive, effect);
  else if (rule.sort === 'condition') {
    if (!levelOf(diver, rule)) dive.tell(`is no longer ${name}.`, tone);
  } else if (rule.label) dive.tell(`is no longer under ${name}.`, tone);
  else if (rule.sort !== 'counter') dive.tell(`runs out of ${name}.`, tone);
  settle(dive);
}

/** It keeps the diver alive in the water, and nothing else that does so outlasts it. */
export function isVital(situation: Situation, effect: Effect): boolean {
  const { scene, rules, diver } = situation;
  const outlasts = (other: Effect): boolean =>
    other !== effect && (other.endsAt === undefined || timeLeft(scene, other) > timeLeft(scene, effect));
  const isSole = (trait: Trait): boolean =>
    grants(rules, effect, trait) && !diver.effects.some((other) => grants(rules, other, trait) && outlasts(other));
  return isWet(situation) && VITAL_TRAITS.some(isSole);
}

/** A supply's end is announced a minute ahead, and further ahead by the time that the way to air takes. */
function secondsUntilWarning(dive: LiveDive, effect: Effect): number {
  const isUntold = dive.draft.isForecast || dive.diver.foe || effect.warned;
  if (isUntold || effect.endsAt === undefined || !isVital(dive, effect)) return Infinity;
  return timeLeft(dive.scene, effect) - MINUTE - (tripToAir(dive)?.rounds ?? 0) * dive.draft.roundSeconds;
}

function roundsOfBreath(dive: LiveDive): number {
  return roundsIn(dive, (dive.diver.breath ?? 0) / breathCost(dive));
}

/** The trip to air that it may need a warning about: it has not set out, or its party may be too slow. */
function unheededTrip(dive: LiveDive): Trip | undefined {
  const { diver } = dive;
  if (diver.warned || diver.state !== 'conscious' || isCarried(diver)) return undefined;
  if (isWithParty(dive)) return tripToAir(dive, ALONE);
  return leadsToAir(dive, diver.journey) ? undefined : tripToAir(dive);
}

/** The rounds of breath at which it must set out. */
function lastChance(dive: LiveDive, trip: Trip | undefined): number {
  return trip ? Math.ceil((trip.safeRounds * trip.cost) / breathCost(dive)) + 1 : 0;
}

/** Warns a diver in a tunnel at its last chance to turn back. True if it needs no other warning about breath. */
function warnOfTunnel(dive: LiveDive): boolean {
  const { scene, diver } = dive;
  const { journey } = diver;
  if (!journey?.onward || !diver.breath) return false;
  dive.draft.timersDue += WORK_OF_LOOKING_AHEAD;
  const ahead = leadsToAir(dive, journey) ? tripToAir(dive, HURRYING) : undefined;
  if (ahead && ahead.safeRounds <= roundsOfBreathOn(dive, ahead)) return true;
  const air = diver.warned ? undefined : nearestAir(scene, diver, 'back');
  if (!air) return false;
  const stride =
    paceOf(dive, 'ahead', { ...journey, ...HURRYING }, true).best - Math.min(0, currentAgainst(dive, 'ahead'));
  const room = roomToward({ scene: asKnown(scene), rules: dive.rules, diver }, 'ahead');
  const later = supposing(dive, undefined, spotAfter(dive, 'ahead', Math.min(stride, room)));
  const [now, next] = [dive, later].map((from) => tripForAir(from, { ...ascentOf(dive), ...HURRYING }, air));
  if (!now || (ahead && ahead.rounds <= now.rounds)) return false;
  if (next && next.safeRounds < roundsOfBreathOn(dive, next)) return true;
  diver.warned = 'far';
  const outlook = ahead && ahead.rounds <= roundsOfBreathOn(dive, ahead) ? 'may not' : 'will not';
  dive.tell(
    `${outlook} get through on this breath. This is the last chance to turn back: air is about ${count(now.rounds, 'round')} behind.`,
    'danger',
  );
  return true;
}

function warnOfBreath(dive: LiveDive): void {
  const { diver } = dive;
  if (!diver.breath || diver.foe || diver.warned === 'low' || warnOfTunnel(dive)) return;
  const rounds = roundsOfBreath(dive);
  const trip = rounds > LOW_ROUNDS ? unheededTrip(dive) : undefined;
  if (rounds > Math.max(LOW_ROUNDS, lastChance(dive, trip))) return;
  const isHeldBack = trip && isWithParty(dive);
  if (isHeldBack && forecastAir(dive).verdict === 'sure') return;
  const left =
    breathCost(dive) > 1
      ? `${count(rounds, 'round')} of breath left at this effort`
      : `${breathSpan(dive, diver.breath)} of breath left`;
  diver.warned = trip ? 'far' : 'low';
  const isAirAbove = !isInTunnel(dive) && !isSealed(dive.scene);
  // The board counts on a diver who is this short of breath to hurry.
  const told = (trip && !isHeldBack && forecastAir(dive).trip) || trip;
  const pace = told && trip && told.rounds < trip.rounds ? ' at full speed' : '';
  const away = told && `air is about ${count(told.rounds, 'round')} away${pace}`;
  unsayFreshBreath(dive);
  if (!told) dive.tell(`has only ${left}.`, 'danger');
  else if (isHeldBack) dive.tell(`has ${left}, and the party may be too slow. Alone, ${away}.`, 'danger');
  else
    dive.tell(
      `has ${left}, and ${away}${roundsOfBreathOn(dive, told) < told.rounds ? '' : `: time to ${isAirAbove ? 'start up' : 'make for it'}`}.`,
      'danger',
    );
}

/** The end of the next round in which anything can happen to it. */
export function nextWake(dive: LiveDive): number {
  const { scene, diver } = dive;
  const round = dive.draft.roundSeconds;
  const now = scene.seconds;
  const travels =
    diver.journey &&
    (diver.breath !== null || diver.journey.rescuing || !(has(dive, 'no-moves') || isStoppedAtBarrier(dive)));
  const isBusy = diver.effects.some(({ kind }) => kind === HAULING.id || (kind === TRYING.id && isAble(dive)));
  if (diver.turn || travels || driftOf(dive) || sweepOf(dive) || isBusy || isHaulingBody(dive)) return now + round;
  if (diver.state === 'dead') return Infinity;
  let wait = Infinity;
  for (const rule of dive.rules.timers) {
    const timer = diver.timers[rule.id];
    if (timer && !timer.paused) wait = Math.min(wait, timer.dueAt - now - (rule.warning ? round : 0));
  }
  if (diver.breath) {
    const warnedAt =
      diver.warned === 'low' || dive.draft.isForecast ? 0 : Math.max(LOW_ROUNDS, lastChance(dive, unheededTrip(dive)));
    wait = Math.min(wait, (roundsOfBreath(dive) - warnedAt) * round);
  }
  for (const effect of diver.effects) {
    if (effect.endsAt !== undefined) wait = Math.min(wait, effect.endsAt - now, secondsUntilWarning(dive, effect));
  }
  return now + round * Math.max(1, Math.ceil(wait / round));
}
