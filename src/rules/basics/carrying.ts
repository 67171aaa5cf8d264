/** One diver holding another. Each has an effect whose source is the other, so neither has to search. */

import type { Diver } from '../../model/diver.ts';
import type { EffectRule, Situation } from '../ruleset.ts';
import { addEffect, counter, effectsOf, findEffect, isAble, setLevel } from './effects.ts';
import { isUnder } from './space.ts';

export const CARRYING = counter('carrying');
export const CARRIED = counter('carried');

type InScene = Pick<Situation, 'scene' | 'diver'>;

function partner({ scene, diver }: InScene, side: EffectRule): Diver | undefined {
  const source = findEffect(diver, side)?.source;
  if (source !== undefined) for (const other of scene.divers) if (other.id === source) return other;
  return undefined;
}

export const loadOf = (situation: InScene): Diver | undefined => partner(situation, CARRYING);
export const carrierOf = (situation: InScene): Diver | undefined => partner(situation, CARRIED);
export const isCarried = (diver: Diver): boolean => findEffect(diver, CARRIED) !== undefined;
export const isLaden = (diver: Diver): boolean => findEffect(diver, CARRYING) !== undefined;

export function link(carrier: Diver, load: Diver): void {
  addEffect(carrier, CARRYING, { source: load.id });
  addEffect(load, CARRIED, { source: carrier.id });
}

/** A monster can hold several. */
export function loadIdsOf(diver: Diver): number[] {
  return effectsOf(diver, CARRYING).map(({ source }) => Number(source));
}

/** Frees a diver from whoever carries it. */
export function unlink(situation: InScene): void {
  const { diver } = situation;
  const carrier = carrierOf(situation);
  if (carrier)
    carrier.effects = carrier.effects.filter(({ kind, source }) => kind !== CARRYING.id || source !== diver.id);
  setLevel(diver, CARRIED, 0);
}

export interface Hold {
  dc: number;
  /** A diver holds it, and carries it along. Otherwise a thing holds it in place. */
  isByDiver?: true;
  /** What each diver who has tried to break it adds, by id, where that is not Athletics. */
  bonuses?: Readonly<Record<number, number>>;
}

/** Held against its will. It has the modifiers of the game's own condition for that. */
export const HELD: EffectRule<Hold> = {
  ...counter<Hold>('held'),
  grants: ['no-moves'],
  modifiersOf: (_, { rules }) => rules.effectRules.get(rules.terms.held)?.modifiers ?? [],
  label({ name, state }, situation) {
    const holder = carrierOf(situation);
    const by = holder && !holder.hidden ? holder.name : name;
    return `held${by ? ` by ${by}` : ''}, escape DC ${state?.dc}`;
  },
  endsWhen: ({ diver }, { state }) => Boolean(state?.isByDiver) && !isCarried(diver),
  ended: (dive) => dive.tell('is free.', 'turning'),
};

export const isHeld = (diver: Diver): boolean => findEffect(diver, HELD) !== undefined;

/** The friend who is carrying it. A diver that holds it against its will does not count. */
export function bearerOf(situation: InScene): Diver | undefined {
  return isHeld(situation.diver) ? undefined : carrierOf(situation);
}

/** Its source is the friend at the rope's other end. */
export const HAULING: EffectRule = {
  ...counter(
    'hauling',
    (situation) => !isAble(situation) || isUnder(situation) || situation.diver.journey !== undefined,
  ),
  label: (_, situation) => `hauling ${partner(situation, HAULING)?.name ?? 'a rope'} in`,
};

export const hauledBy = (situation: InScene): Diver | undefined => partner(situation, HAULING);
