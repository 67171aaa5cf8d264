import { SURPRISED } from './basics/breath.ts';
import { CARRIED, CARRYING, HAULING, HELD } from './basics/carrying.ts';
import { EXPOSED, SEEKING_AIR, TRYING } from './basics/effects.ts';
import { OUTSIDE } from './basics/space.ts';
import { AT_ZERO, TEMPORARY_HP } from './basics/wounds.ts';
import { namesLine } from './catalog-pages.ts';
import { CUSTOM, FORM } from './common/custom.ts';
import { isGear, PLAIN_ITEM } from './common/gear.ts';
import type { TurnRules } from './contract/movement.ts';
import type { EffectRule, Game, Manual, Ruleset } from './ruleset.ts';

const MOVE_AND_ACTION: TurnRules = { actions: 2, deeds: 1, journeyMoves: 1, ascentMoves: 1 };

const IN_EVERY_GAME: readonly EffectRule[] = [
  FORM,
  TEMPORARY_HP,
  CUSTOM,
  PLAIN_ITEM,
  AT_ZERO,
  SURPRISED,
  CARRYING,
  CARRIED,
  HELD,
  HAULING,
  TRYING,
  SEEKING_AIR,
  EXPOSED,
  OUTSIDE,
];

/** The topic on gear names all that is in the catalog. */
function withNames(manual: Manual, catalog: readonly EffectRule[]): Manual {
  const topics = manual.topics.map((topic) =>
    topic.id === 'gear' && catalog.length > 0 ? { ...topic, lines: [...topic.lines, namesLine(catalog)] } : topic,
  );
  return { ...manual, topics };
}

export function defineGame(game: Game): Ruleset {
  const { catalog = [] } = game;
  const own = [...new Map([...game.effects, ...catalog].map((rule) => [rule.id, rule])).values()];
  // A game that lists one of these itself decides its place in the order.
  const effects = [...IN_EVERY_GAME.filter((rule) => !own.includes(rule)), ...own];
  return {
    ...game,
    effects,
    catalog,
    manual: withNames(game.manual, catalog),
    turn: { ...MOVE_AND_ACTION, ...game.turn },
    effectRules: new Map(effects.map((rule) => [rule.id, rule])),
    gear: own.filter(isGear),
    automatic: effects.filter((rule) => rule.appliesWhen),
    pools: effects.flatMap(({ pool }) => pool ?? []),
  };
}

/** Gives a function that copies a rule with every field that any of `all` has, in one order. */
function oneShapeFor<Rule extends object>(all: readonly Rule[]): (rule: Rule) => Rule {
  const blank = Object.fromEntries(all.flatMap(Object.keys).map((key) => [key, undefined]));
  return (rule) => Object.assign({}, blank, rule);
}

/** V8 is slow to read a field from objects of many shapes, and a tick reads these thousands of times. */
export function inOneShape<Games extends readonly Ruleset[]>(games: Games): Games {
  const whole = oneShapeFor(games);
  const breath = oneShapeFor(games.map((game) => game.breath));
  const swimming = oneShapeFor(games.map((game) => game.swimming));
  const timer = oneShapeFor(games.flatMap((game) => game.timers));
  const effect = oneShapeFor(games.flatMap((game) => game.effects));
  const action = oneShapeFor(games.flatMap((game) => game.actions));
  const pool = oneShapeFor(games.flatMap((game) => game.pools));
  return games.map((game) =>
    whole({
      ...game,
      breath: breath(game.breath),
      swimming: swimming(game.swimming),
      timers: game.timers.map(timer),
      actions: game.actions.map(action),
      effectRules: new Map([...game.effectRules].map(([id, rule]) => [id, effect(rule)])),
      automatic: game.automatic.map(effect),
      pools: game.pools.map(pool),
    }),
  ) as readonly Ruleset[] as Games;
}
