/** Reading and changing the effects on a diver or a scene. */
import { type Affected, type Effect, wholeEffect } from '../../model/effect.ts';
import type { Scene } from '../../model/scene.ts';
import type { Trait } from '../contract/modifier.ts';
import type { EffectRule, Ruleset, Situation } from '../ruleset.ts';

type Kind = Pick<EffectRule, 'id'>;

export function ruleOf(rules: Ruleset, { kind }: Effect): EffectRule {
  return rules.effectRules.get(kind) as EffectRule;
}

export function nameOf(rules: Ruleset, effect: Effect): string {
  return effect.name ?? ruleOf(rules, effect).name;
}

/** The latest of its kind. */
export function findEffect<State>({ effects }: Affected, rule: Kind | EffectRule<State>): Effect<State> | undefined {
  for (let index = effects.length - 1; index >= 0; index--) {
    if (effects[index]?.kind === rule.id) return effects[index] as Effect<State>;
  }
  return undefined;
}

export function effectsOf<State>({ effects }: Affected, rule: EffectRule<State>): Effect<State>[] {
  return effects.filter(({ kind }) => kind === rule.id) as Effect<State>[];
}

export function addEffect<State>(
  holder: Affected,
  rule: EffectRule<State>,
  details: Omit<Effect<State>, 'kind'> = {},
): Effect<State> {
  const effect = wholeEffect({ kind: rule.id, ...details });
  holder.effects = [...holder.effects, effect];
  return effect;
}

export function changeEffect<State>(
  holder: Affected,
  effect: Effect<State>,
  changes: Partial<Effect<State>>,
): Effect<State> {
  const changed = wholeEffect({ ...effect, ...changes });
  const index = holder.effects.indexOf(effect);
  // Once V8 has compiled it, `map` makes another kind of array, and all that reads effects is compiled anew.
  if (index >= 0) holder.effects = holder.effects.with(index, changed);
  return changed;
}

export function removeEffect(holder: Affected, effect: Effect): void {
  holder.effects = holder.effects.filter((other) => other !== effect);
}

/** The highest of its kind, or 0 for none. */
export function levelOf({ effects }: Affected, { id }: Kind): number {
  let highest = 0;
  for (const effect of effects) if (effect.kind === id) highest = Math.max(highest, effect.level ?? 1);
  return highest;
}

/** Takes the place of all of its kind. Level 0 ends them. */
export function setLevel(holder: Affected, rule: Kind, level = 1): void {
  if (level > 0 || findEffect(holder, rule)) holder.effects = withLevel(holder.effects, rule.id, level);
}

function withLevel(effects: readonly Effect[], id: string, level: number): readonly Effect[] {
  const others = effects.filter(({ kind }) => kind !== id);
  if (level <= 0) return others;
  const index = effects.findIndex(({ kind }) => kind === id);
  const [old, fresh] = [effects[index], wholeEffect({ kind: id, level })];
  // An effect that stays the same object lets forecasts keep their answers.
  const isSame = old?.level === level && JSON.stringify(old) === JSON.stringify(fresh);
  return others.toSpliced(index < 0 ? others.length : index, 0, isSame ? old : fresh);
}

export function addLevel(holder: Affected, rule: Kind, levels = 1): number {
  setLevel(holder, rule, levelOf(holder, rule) + levels);
  return levelOf(holder, rule);
}

/** Infinity when it lasts for ever. */
export function timeLeft(scene: Scene, { endsAt, secondsLeft }: Effect): number {
  return endsAt === undefined ? (secondsLeft ?? Infinity) : Math.max(0, endsAt - scene.seconds);
}

export function grants(rules: Ruleset, effect: Effect, trait: Trait): boolean {
  return !effect.off && ((effect.grants ?? ruleOf(rules, effect).grants)?.includes(trait) ?? false);
}

export function has({ rules, diver }: Situation, trait: Trait): boolean {
  for (const effect of diver.effects) if (grants(rules, effect, trait)) return true;
  return false;
}

/** Of the effects that give the trait, the one that lasts longest. */
export function effectGranting({ scene, rules, diver }: Situation, trait: Trait): Effect | undefined {
  let best: Effect | undefined;
  for (const effect of diver.effects) {
    if (grants(rules, effect, trait) && (!best || timeLeft(scene, effect) > timeLeft(scene, best))) best = effect;
  }
  return best;
}

export function isAble(situation: Situation): boolean {
  return situation.diver.state === 'conscious' && !has(situation, 'no-actions');
}

/** It has neither air of its own nor any way to do without. */
export function needsAir(situation: Situation): boolean {
  return !has(situation, 'air') && !has(situation, 'no-breath');
}

/** What can keep a diver alive in the water. */
export const VITAL_TRAITS: readonly Trait[] = ['air', 'no-breath', 'pressure'];

/** Something that a rule keeps on a diver for itself. */
export function counter<State>(id: string, endsWhen?: EffectRule['endsWhen']): EffectRule<State> {
  return { id, name: id.replaceAll('-', ' '), sort: 'counter', endsWhen };
}

/** A counter that belongs to one held breath. */
export function untilAir(id: string): EffectRule {
  return counter(id, ({ diver }) => diver.breath === null);
}

/** The board shows its name, and its level if it has several. */
export function condition(id: string, more: Partial<EffectRule> = {}): EffectRule {
  const name = more.name ?? id;
  return { id, name, sort: 'condition', label: ({ level = 1 }) => (more.levels ? `${name} ${level}` : name), ...more };
}

/** Marks a diver whom the odds take to spend each round on escaping any hold, and then on its tasks. */
export const TRYING = counter('trying');

/** It has yet to get a breath, however briefly. Only the odds use it. */
export const SEEKING_AIR = untilAir('seeking-air');

/** A hazard has struck, and the diver has yet to face it. Its state is that hazard. */
export const EXPOSED = counter('exposed');
