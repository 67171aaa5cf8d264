import { BREATH_SCALE } from './basics/house-rules.ts';
import { GAME_OPTIONS, type HouseRule } from './contract/options.ts';
import { inOneShape } from './define.ts';
import { dnd2014 } from './dnd-2014/index.ts';
import { dnd2024 } from './dnd-2024/index.ts';
import { dustriders } from './dustriders/index.ts';
import { oldSchool } from './old-school/index.ts';
import { pathfinder1e } from './pathfinder-1e/index.ts';
import { pathfinder2e } from './pathfinder-2e/index.ts';
import type { Ruleset } from './ruleset.ts';
import { starfinder } from './starfinder/index.ts';

/** The first is the default. */
export const RULESETS: readonly [Ruleset, ...Ruleset[]] = inOneShape([
  starfinder,
  oldSchool,
  dustriders,
  dnd2014,
  dnd2024,
  pathfinder1e,
  pathfinder2e,
]);

const BY_ID = new Map(RULESETS.map((ruleset) => [ruleset.id, ruleset]));

export function rulesetOf(id: string): Ruleset {
  const ruleset = BY_ID.get(id);
  if (!ruleset) throw new Error(`There is no ruleset "${id}"`);
  return ruleset;
}

/** Whether it is one of `GAME_OPTIONS` that this game has no use for. */
export function lacksOption(rules: Ruleset, name: string): boolean {
  return GAME_OPTIONS.some((option) => option === name && !rules.options.includes(option));
}

export function houseRulesOf(...rulesets: readonly Ruleset[]): HouseRule[] {
  return [...new Set([BREATH_SCALE, ...rulesets.flatMap((ruleset) => ruleset.houseRules)])];
}
