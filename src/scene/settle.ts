/** After any change: brings a diver's breath, effects and timers in line with where and how it is. */

import type { Journey } from '../model/diver.ts';
import { isFoe } from '../model/diver.ts';
import type { Effect } from '../model/effect.ts';
import { bookBreath, breathSpan, emptyBreath, SURPRISED } from '../rules/basics/breath.ts';
import { CARRIED, carrierOf, isLaden, loadIdsOf, unlink } from '../rules/basics/carrying.ts';
import {
  changeEffect,
  grants,
  has,
  levelOf,
  removeEffect,
  ruleOf,
  setLevel,
  timeLeft,
} from '../rules/basics/effects.ts';
import { BREATH_SCALE, settingOf } from '../rules/basics/house-rules.ts';
import { modified } from '../rules/basics/modifiers.ts';
import { isUnder } from '../rules/basics/space.ts';
import { setTimer } from '../rules/basics/timers.ts';
import { diesAtZero, fell, keepsWounds } from '../rules/basics/wounds.ts';
import { isGear } from '../rules/common/gear.ts';
import type { Situation, TimerRule } from '../rules/ruleset.ts';
import type { LiveDive } from './draft.ts';
import { rouse } from './elapse.ts';
import { turnOf } from './turn.ts';

export function settle(dive: LiveDive): void {
  const { diver } = dive;
  if (diver.state === 'dying' && diesAtZero(dive)) fell(dive, { amount: 0, excess: 0, again: true });
  if (diver.state !== 'dead') {
    dive.rules.settle?.(dive);
    endEffects(dive);
    if (settleBreath(dive)) endEffects(dive);
  }
  if (diver.state !== 'conscious') collapse(dive);
  else if (isLaden(diver) && has(dive, 'no-actions')) letGo(dive);
  if (diver.journey?.partyPace && has(dive, 'no-moves')) leaveParty(diver.journey);
  if (diver.state === 'dead') bury(dive);
  else for (const rule of dive.rules.timers) settleTimer(dive, rule);
  for (const effect of diver.effects) settleTime(dive, effect);
  if (diver.state !== dive.settledState) dive.draft.stopFor(diver);
  dive.settledState = diver.state;
}

export function freshBreath(situation: Situation): number {
  const { scene, rules } = situation;
  const book = bookBreath(situation);
  const percent = Number(settingOf(scene, BREATH_SCALE));
  const round = rules.roundSeconds(scene);
  const scaled = percent === 100 || book === 0 ? book : round * Math.max(1, Math.floor((book * percent) / 100 / round));
  return modified(situation, 'breath', scaled);
}

function takeBreath(dive: LiveDive): void {
  const { diver, rules } = dive;
  const canHold = diver.state === 'conscious' || rules.breath.keptUnconscious;
  diver.fullBreath = freshBreath(dive);
  diver.breath = canHold ? diver.fullBreath : 0;
  const hurried = levelOf(diver, SURPRISED) && rules.options.includes('surprised') ? ' (surprised)' : '';
  if (diver.breath === 0) {
    rules.breath.spent(dive);
    return;
  }
  const tone = diver.journey?.onward ? 'routine' : 'turning';
  dive.tell(`has ${breathSpan(dive, diver.breath)} of breath${hurried}.`, tone, { ofFoe: 'holds its breath.' });
  dive.freshBreathNews = dive.draft.events.at(-1);
}

/** For news of the breath that is left, which makes a second figure in the same moment needless. */
export function unsayFreshBreath({ draft, scene, freshBreathNews: news }: LiveDive): void {
  const at = news && !news.roll && news.seconds === scene.seconds ? draft.events.lastIndexOf(news) : -1;
  if (at < 0) return;
  draft.events.splice(at, 1);
  for (const dive of draft.dives) dive.lastMove = undefined;
}

/** Until any of a breath is spent, a change to the diver's numbers changes the breath too. */
export function retakeBreath(dive: LiveDive): void {
  const { diver } = dive;
  const isUntouched = diver.fullBreath > 0 && diver.breath === diver.fullBreath && diver.state === 'conscious';
  if (isUntouched && freshBreath(dive) !== diver.fullBreath) takeBreath(dive);
}

/** Forgets all that belonged to the breath that was being held. */
export function endBreath(dive: LiveDive): void {
  dive.diver.breath = null;
  dive.diver.warned = undefined;
  dive.rules.breath.regained?.(dive);
  endEffects(dive);
}

function hasAir(situation: Situation): boolean {
  if (has(situation, 'no-breath')) return true;
  return (!isUnder(situation) || has(situation, 'air')) && !has(situation, 'choking');
}

/** Says whether anything changed. */
function settleBreath(dive: LiveDive): boolean {
  const { diver } = dive;
  const { breath } = diver;
  if (hasAir(dive)) {
    if (breath !== null || isUnder(dive)) setLevel(diver, SURPRISED, 0);
    if (breath === null) return false;
    const isFresh = breath === diver.fullBreath && breath > 0;
    const margin = breath > 0 ? `, with ${breathSpan(dive, breath)} to spare` : '';
    // One who only just went under and is given air has had no close call.
    if (!isFresh)
      dive.tell(`has air again${margin}.`, diver.journey?.onward && breath > 0 ? 'news' : 'turning', {
        breathLeft: breath,
        ofFoe: 'has air again.',
      });
    endBreath(dive);
  } else if (breath === null) takeBreath(dive);
  else if (breath > 0 && diver.state !== 'conscious' && !dive.rules.breath.keptUnconscious) emptyBreath(dive);
  else return false;
  return true;
}

function endEffects(dive: LiveDive): void {
  for (const effect of dive.diver.effects) {
    const rule = ruleOf(dive.rules, effect);
    if (!rule.endsWhen?.(dive, effect)) continue;
    removeEffect(dive.diver, effect);
    rule.ended?.(dive, effect);
  }
}

function isDraining(situation: Situation, effect: Effect): boolean {
  const { rules, diver } = situation;
  const { drains } = ruleOf(rules, effect);
  if (effect.off || drains === 'never' || diver.state === 'dead') return false;
  if (drains === undefined) return true;
  // One store of air is used at a time, and none while something else gives air.
  const sources = diver.effects.filter((other) => grants(rules, other, 'air'));
  return isUnder(situation) && sources[0] === effect && sources.every((other) => ruleOf(rules, other).drains);
}

/** Starts or stops an effect's time. */
function settleTime(dive: LiveDive, effect: Effect): void {
  const left = timeLeft(dive.scene, effect);
  const isRunning = effect.endsAt !== undefined;
  if (left === Infinity || left === 0 || isDraining(dive, effect) === isRunning) return;
  const [endsAt, secondsLeft] = isRunning ? [undefined, left] : [dive.scene.seconds + left, undefined];
  changeEffect(dive.diver, effect, { endsAt, secondsLeft });
}

function settleTimer(dive: LiveDive, rule: TimerRule): void {
  const { diver } = dive;
  const timer = diver.timers[rule.id];
  const now = dive.scene.seconds;
  if (rule.runs(dive) && (!rule.isForWounds || keepsWounds(dive.scene))) {
    if (!timer) setTimer(diver, rule.id, { count: 0, dueAt: now + rule.after(0, dive) });
    else if (timer.paused) setTimer(diver, rule.id, { count: timer.count, dueAt: now + timer.dueAt });
  } else if (timer && !rule.pauses?.(dive)) setTimer(diver, rule.id);
  else if (timer && !timer.paused)
    setTimer(diver, rule.id, { count: timer.count, dueAt: timer.dueAt - now, paused: true });
}

/** The party does not wait for one who cannot move. */
function leaveParty(journey: Journey): void {
  journey.partyPace = undefined;
  journey.waitsAt = undefined;
}

/** Lets go of the divers with these ids, or of all that it holds. */
export function letGo(dive: LiveDive, ids = loadIdsOf(dive.diver)): void {
  for (const id of ids) {
    const carried = dive.draft.dive(id);
    rouse(carried);
    unlink(carried);
    // One who is dropped as a round ends has had that round's move, whichever of the two came first.
    if (dive.draft.toldAt !== undefined) Object.assign(turnOf(carried.diver), { settled: true, swept: true });
    dive.tell(`lets go of ${carried.diver.name}.`, 'news', { otherId: id });
    settle(carried);
  }
}

function collapse(dive: LiveDive): void {
  dive.diver.journey = undefined;
  if (dive.settledState === 'conscious') letGo(dive);
}

function bury(dive: LiveDive): void {
  const { diver, rules, draft } = dive;
  if (dive.settledState === 'dead') return;
  diver.timers = {};
  diver.effects = diver.effects.filter((effect) => effect.kind === CARRIED.id || isGear(ruleOf(rules, effect)));
  if (diver.breath !== null) diver.breath = 0;
  const carrier = draft.find(carrierOf(dive)?.id);
  // From now on it has a body to keep or drop in each round.
  if (carrier) rouse(carrier);
  if (!carrier?.diver.journey || !isUnder(carrier) || isFoe(carrier.diver)) return;
  carrier.diver.journey = undefined;
  carrier.tell(`stops, since ${diver.name} is dead. Let go, or swim on with the body?`, 'danger', {
    otherId: diver.id,
  });
}
