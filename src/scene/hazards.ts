/** The GM's own hazards: each strike leaves an effect on a diver, who then faces it as any roll that is due. */

import { LRUCache } from 'lru-cache';
import { passed } from '../dice/check.ts';
import { readDamage } from '../dice/damage.ts';
import { describeDistance, rollDistance } from '../dice/distance.ts';
import { ExpressionRoller } from '../dice/expression.ts';
import type { Check, Grade } from '../model/check.ts';
import type { DamageTerm } from '../model/damage.ts';
import type { Effect } from '../model/effect.ts';
import { pickByName } from '../model/names.ts';
import { refuse } from '../model/refusal.ts';
import type { Scene } from '../model/scene.ts';
import { list } from '../model/words.ts';
import { breathSpan, loseBreath } from '../rules/basics/breath.ts';
import { isCarried, isHeld } from '../rules/basics/carrying.ts';
import { forTime, spanOf } from '../rules/basics/conditions.ts';
import { totalOf } from '../rules/basics/damage.ts';
import { addEffect, changeEffect, EXPOSED, effectsOf, isAble, levelOf, removeEffect } from '../rules/basics/effects.ts';
import type { Hazard } from '../rules/basics/hazard.ts';
import { HAZARD, isAtRisk } from '../rules/basics/hazard.ts';
import { hazardCheck, saveName } from '../rules/basics/numbers.ts';
import { isInFlood, isLevel, isWet } from '../rules/basics/space.ts';
import { harm } from '../rules/basics/wounds.ts';
import type { Situation, Table } from '../rules/ruleset.ts';
import type { Draft, LiveDive } from './draft.ts';
import type { Due } from './due.ts';
import { rouse } from './elapse.ts';
import { grab } from './holds.ts';
import { push } from './movement.ts';
import { imposeCondition, raiseCondition } from './operations/effects.ts';
import { KNOCK_OUT, knockOut } from './operations/hits.ts';
import { settle } from './settle.ts';
import { requireRoomAmong } from './things.ts';

type Strike = Effect<Hazard>;

/** A hazard rolls the same dice for each diver in each round. */
const DAMAGE_READ = new LRUCache<string, DamageTerm[]>({ max: 200, memoMethod: (text) => readDamage(text) });

/** "Dex save DC 14 or 2d6 cold and stunned for 1 round" */
export function describeHazard(situation: Table, hazard: Hazard): string {
  const { scene, rules } = situation;
  const { save, dc, damage, half, condition, lasts = Infinity, push: feet, flow, breath, grab: grip } = hazard;
  const harms = [
    damage && `${damage} damage${half ? ' (half on a success)' : ''}`,
    condition && `${condition}${forTime(situation, lasts)}`,
    feet && `pushed ${describeDistance(scene.setup, feet)} ${flow}`,
    breath && `${typeof breath === 'number' ? `${breathSpan(situation, breath)} of` : breath} breath lost`,
    grip && `held (escape DC ${grip})`,
  ];
  const roll = save && `${saveName(rules, save)}${dc === undefined ? '' : ` DC ${dc}`}`;
  const text = [roll, list(harms.filter(Boolean) as string[])].filter(Boolean).join(' or ');
  return text && hazard.zone ? `${text}, ${hazard.zone.label}` : text;
}

function strike(draft: Draft, { name, hidden, state }: Omit<Strike, 'kind'>): number {
  const struck = draft.dives.filter((dive) => isAtRisk(dive, state as Hazard));
  for (const dive of struck) {
    rouse(dive);
    addEffect(dive.diver, EXPOSED, { name, hidden, state });
  }
  return struck.length;
}

/** ", in 10 rounds and then every round for 1 min" */
function describeTiming(draft: Draft, { every, until = Infinity }: Hazard, wait: number): string {
  const first = wait === (every ?? 0) ? '' : `, in ${spanOf(draft, wait)}`;
  if (!every) return first;
  const period = spanOf(draft, every).replace(/^1 (?=round)/, '');
  return `${first ? `${first} and then` : ','} every ${period}${forTime(draft, until - draft.scene.seconds - wait + every)}`;
}

/** `wait` is the seconds until it first strikes. */
export function addHazard(draft: Draft, name: string, hazard: Hazard, isHidden: boolean, wait: number): void {
  const { scene } = draft;
  const hidden = isHidden || undefined;
  draft.announce(`${name}: ${describeHazard(draft, hazard)}${describeTiming(draft, hazard, wait)}.`, 'news', hidden);
  // Open water has distances along it from now on, so that divers can swim against the push.
  if (hazard.zone?.along || (hazard.flow && isLevel(hazard.flow))) scene.stretches ??= [];
  if (wait === 0) {
    if (strike(draft, { name, hidden, state: hazard }) > 0) return;
    if (hazard.zone) refuse('Nobody is there for it to strike.', 'Give every, and it strikes whoever comes there.');
    refuse('Nobody is in the water for it to strike.', 'Name a diver with who.');
  }
  requireRoomAmong(effectsOf(scene, HAZARD), 'hazard', name);
  addEffect(scene, HAZARD, { name, hidden, dueAt: scene.seconds + wait, state: hazard });
}

export function hazardNamed(scene: Scene, name: string | undefined): Strike {
  const running = effectsOf(scene, HAZARD);
  if (running.length === 0) refuse('No hazard is running.', 'Start one with /hazard add, and every or after.');
  return pickByName(running, (hazard) => hazard.name ?? '', name ?? '', 'hazard');
}

export function endHazard(draft: Draft, hazard: Strike): void {
  removeEffect(draft.scene, hazard);
  draft.announce(`${hazard.name} ends.`, hazard.hidden ? 'news' : 'turning', hazard.hidden);
}

/** Strikes as the hazard's period ends. A period that is shorter than a round strikes once a round. */
export function strikeAgain(draft: Draft, effect: Strike): void {
  const { scene } = draft;
  const { every, until = Infinity } = effect.state as Hazard;
  const dueAt = Math.max((effect.dueAt ?? 0) + (every ?? 0), scene.seconds + 1);
  draft.timersDue += 1 + draft.dives.length / 10;
  strike(draft, effect);
  if (every && dueAt <= until) changeEffect(scene, effect, { dueAt });
  else {
    removeEffect(scene, effect);
    if (every) draft.announce(`That is the last of ${effect.name}.`, 'news', effect.hidden);
    else draft.announce(`It is time for ${effect.name}.`, effect.hidden ? 'news' : 'turning', effect.hidden);
  }
}

/** With `half`, a success takes half. Where checks have four degrees, a critical one takes none or double. */
function shareOfHarm({ half }: Hazard, grade: Grade, check: Check | undefined): number {
  if (half && check?.criticalBy !== undefined && grade.startsWith('critical')) return passed(grade) ? 0 : 2;
  return passed(grade) ? (half ? 0.5 : 0) : 1;
}

/** One on land can only be pushed down, into the water. One who is held is moved only by a hazard for the held. */
function shove(dive: LiveDive, { push: expression, flow, zone }: Hazard, share: number): void {
  const { diver } = dive;
  if (!expression || !flow || isCarried(diver) || (isHeld(diver) && zone?.plight !== 'held')) return;
  if (!isWet(dive) && (flow !== 'down' || isInFlood(dive))) return;
  const feet = share * Math.round(rollDistance(expression, new ExpressionRoller(dive.dice)));
  const deed = !isWet(dive) ? 'falls in, goes' : isHeld(diver) ? 'is dragged' : 'is pushed';
  push(dive, flow, feet, (distance) => `${deed} ${distance} ${flow}`, 'turning');
}

function afflict(dive: LiveDive, hazard: Hazard, share: number, name: string | undefined): void {
  const { rules, diver } = dive;
  const rule = rules.effectRules.get(hazard.condition ?? '');
  const level = rule ? levelOf(diver, rule) : 0;
  const isLevelled = rule?.levels !== undefined && !rule.lasts && !rule.set && hazard.lasts === undefined;
  if (rule && isLevelled) raiseCondition(dive, rule);
  else if (rule && (!level || hazard.lasts) && !rule.endsWhen?.(dive, { kind: rule.id, secondsLeft: hazard.lasts }))
    imposeCondition(dive, rule, hazard.lasts);
  // First, so that one who is pushed under has a breath to lose.
  shove(dive, hazard, share);
  if (hazard.breath && diver.breath) {
    const round = dive.draft.roundSeconds;
    const lost =
      { all: diver.breath, half: round * Math.floor(diver.breath / round / 2) }[hazard.breath] ??
      Math.min(diver.breath, Number(hazard.breath));
    if (lost > 0) dive.tell(`loses ${breathSpan(dive, lost)} of breath.`, 'turning', { ofFoe: 'loses breath.' });
    loseBreath(dive, lost);
  }
  if (hazard.condition === KNOCK_OUT && diver.state === 'conscious') knockOut(dive);
  if (hazard.grab && !isHeld(diver)) grab(dive, undefined, hazard.grab, name);
}

/** The save comes first, and resistance after it. */
function rollHarm(dive: LiveDive, damage: string, share: number, from: string): { amount: number; working: string } {
  const roller = new ExpressionRoller(dive.dice);
  const parts = DAMAGE_READ.memo(damage).map(({ expression, types }) => ({
    amount: roller.roll(expression).total,
    types,
  }));
  const rolled = Math.max(0, totalOf(parts));
  const saved = Math.floor(rolled * share);
  const reduction = dive.rules.combat.resistance?.(dive, [...new Set(parts.flatMap(({ types }) => types))]);
  const shares = parts.map((part) => ({ ...part, amount: part.amount * share }));
  const amount = reduction ? Math.max(0, Math.floor(reduction.apply(shares))) : saved;
  const steps = [
    `${roller.diceRolled ? `${damage} = ` : ''}${rolled} damage${from}`,
    share !== 1 && `${share < 1 ? 'halved' : 'doubled'} to ${saved}`,
    amount !== saved && `${amount} after resistance`,
  ];
  return { amount, working: steps.filter(Boolean).join(', ') };
}

function suffer(dive: LiveDive, { name, hidden, state }: Strike, grade: Grade, check: Check | undefined): void {
  const { diver } = dive;
  const hazard = state as Hazard;
  const isHarmless = !hazard.damage && !hazard.condition && !hazard.push && !hazard.breath && !hazard.grab;
  if (hazard.save || hidden) {
    const verdict = passed(grade)
      ? 'passes against'
      : check
        ? 'fails against'
        : hazard.save
          ? 'is helpless against'
          : 'is struck by';
    dive.tell(`${verdict} ${name}.`, passed(grade) ? 'routine' : isHarmless ? 'turning' : 'news', { secret: hidden });
  }
  const share = shareOfHarm(hazard, grade, check);
  if (hazard.damage && share > 0) {
    const { amount, working } = rollHarm(dive, hazard.damage, share, hazard.save ? '' : ` from ${name}`);
    harm(dive, amount, hidden ? `takes ${amount} damage from something unseen` : `takes ${working}`);
    settle(dive);
  }
  if (!passed(grade) && diver.state !== 'dead') afflict(dive, hazard, share, hidden ? undefined : name);
}

const takesOnlyBreath = ({ breath, damage, condition, push, grab }: Hazard): boolean =>
  Boolean(breath) && !damage && !condition && !push && !grab;

/** The first hazard that the diver has yet to face. One who is helpless cannot dodge, strain or swim. */
export function dueStrike(situation: Situation): Due | undefined {
  for (const effect of situation.diver.effects)
    if (effect.kind === EXPOSED.id) return facing(situation, effect as Strike);
  return undefined;
}

function facing(situation: Situation, strike: Strike): Due {
  const { diver } = situation;
  // This is asked only now, since an earlier hazard of the same round may have pushed the diver under.
  if (!diver.breath && takesOnlyBreath(strike.state as Hazard))
    return { resolve: (dive) => removeEffect(dive.diver, strike) };
  const { save, dc } = strike.state as Hazard;
  const needsBody = save !== 'fortitude' && save !== 'will';
  const check = save && (!needsBody || isAble(situation)) ? hazardCheck(situation, save, dc) : undefined;
  const isAssumed = save && save !== 'fortitude' && save !== 'athletics' && diver.stats[save] === undefined;
  return {
    check,
    isSecret: strike.hidden,
    assumed: isAssumed ? save : undefined,
    resolve(dive, grade) {
      removeEffect(dive.diver, strike);
      suffer(dive, strike, check ? grade : 'failure', check);
    },
  };
}
