import { describe, expect, it } from 'vitest';
import { suggestRules } from '../../commands/shared/gear-names.ts';
import { LIMITS } from '../../src/model/limits.ts';
import { gearRuleNamed, namesOf } from '../../src/rules/gear-names.ts';
import { RULESETS } from '../../src/rules/index.ts';
import { isConsumable } from '../../src/scene/operations/gear.ts';
import { scenario } from '../scenario.ts';

const table = (game = 'dnd-2014') => scenario(game).diver('Kira', { con: 14 });
const adding = (item, game?) => table(game).run(`Kira> /gear add item:${item}`);

describe.each(RULESETS)('The names in $name', (rules) => {
  it('each mean one thing, and fit in an option', () => {
    for (const rule of rules.gear) {
      for (const name of namesOf(rule)) expect(gearRuleNamed(rules, name)?.id, name).toBe(rule.id);
      expect(Math.max(rule.id.length, rule.name.length), rule.id).toBeLessThanOrEqual(LIMITS.nameLength);
    }
  });

  it('can each be cast or used with /act, where they are a spell or are used up', () => {
    for (const rule of rules.catalog.filter((one) => one.sort === 'spell' || isConsumable(one))) {
      const what = rule.sort === 'spell' ? `cast${rule.needs ? ' time:1h' : ''}` : 'use';
      const entering = rule.id === 'air-bubble' ? 'hold-breath' : 'join';
      const dive = scenario(rules.id).run(`Kira> /${entering} con:14`, `Kira> /act what:${what} item:${rule.name}`);
      expect(dive.diver('Kira').gear, rule.id).toMatchObject([{ kind: rule.id, on: true }]);
    }
  });

  it('are each suggested', () => {
    for (const rule of rules.catalog) {
      const found = suggestRules(rules.gear, rule.name).filter(({ isFound }) => isFound);
      expect(found.map(({ value }) => value)).toContain(rule.id);
    }
  });

  it('each have a page in /rules that names its book', () => {
    const dive = table(rules.id);
    for (const rule of rules.catalog) {
      for (const name of namesOf(rule))
        expect(dive.run(`/rules topic:${name}`).text, name).toMatch(
          new RegExp(`item:${rule.id}\\b[^]*From ${rule.book}\\.`),
        );
    }
  });
});

it.each([
  ['how long does a potion of water breathing last?', 'Potion of water breathing', 'for an hour'],
  ['manta cloak', 'Cloak of the manta ray', 'swim speed 60 ft'],
])('gives the page of the entry that "%s" is about', (question, title, rule) => {
  expect(table().run(`/rules topic:${question}`).text).toMatch(new RegExp(`· ${title}\n.*${rule}`));
});

it.each(['water-breathing cap', 'A Cap of Water Breathing', 'cap of waterbreathing'])('knows "%s"', (item) => {
  expect(adding(item).diver('Kira').gear).toMatchObject([{ kind: 'cap-of-water-breathing' }]);
});

it('sets a breath with Hold Breath, where a bonus adds to it', () => {
  expect(adding('Hold Breath time:15 min').diver('Kira').breath).toBe(15 * 60);
  expect(adding('breath-bonus time:15 min').diver('Kira').breath).toBe(18 * 60);
});

it('gives and ends an item with /effect too', () => {
  const dive = table().run('Kira> /effect add name:Potion of Water Breathing');
  expect(dive.diver('Kira').breath).toBe(null);
  expect(dive.run('Kira> /effect remove name:water breathing potion').diver('Kira').gear).toEqual([]);
});

it('saves a worn item with a character', () => {
  const dive = adding('ring of swimming').run(
    'Kira> [Save character]',
    '/scene end',
    '/submerge',
    'Kira> /hold-breath',
  );
  expect(dive.diver('Kira').gear).toMatchObject([{ kind: 'ring-of-swimming' }]);
});

describe('An unknown name', () => {
  it.each(['Amulet of Water Breathing', 'gillyweed gills', 'scuba mask', 'kalo', 'genasi', 'aqualung'])(
    'gets a question, and changes nothing: %s',
    (item) => {
      const dive = adding(item);
      expect(dive.text).toContain('[Breathes water] [Swim speed] [Both] [Only carried]');
      expect(dive.messages[0].private).toBe(true);
      expect(dive.diver('Kira').gear).toEqual([]);
    },
  );

  it.each(['rope', 'ring', 'waterskin', 'holy water', 'aquamarine', 'bag of tricks'])('is only carried: %s', (item) => {
    expect(adding(item).diver('Kira').gear).toMatchObject([{ kind: 'item', name: item }]);
  });

  it('is asked about where only one use of the thing gives air', () => {
    const breathAfter = (answer) => adding('bag of holding').run(`Kira> [${answer}]`).diver('Kira').breath;
    expect([breathAfter('Only carried'), breathAfter('Air in a bag of holding')]).toEqual([180, null]);
  });

  it('keeps its name and its options with the answer', () => {
    const dive = adding('Gill mask: 100% time:10 min where:face').run('Kira> [Breathes water]');
    expect(dive.diver('Kira')).toMatchObject({
      breath: null,
      gear: [{ name: 'Gill mask: 100%', secondsLeft: 600, where: 'face' }],
    });
  });

  it('can be a swim speed, or nothing', () => {
    const swum = (answer) => adding('fins').run(`Kira> [${answer}]`, 'Kira> /swim direction:down').diver('Kira');
    expect(swum('Swim speed')).toMatchObject({ depth: 40, breath: 180 });
    expect(swum('Both')).toMatchObject({ depth: 40, breath: null });
    expect(swum('Only carried')).toMatchObject({ depth: 25, breath: 180 });
  });

  it('offers the entries that come close', () => {
    const dive = adding('sea touch elixir', 'pathfinder-2e').run('Kira> [Moderate sea touch elixir]');
    expect(dive.diver('Kira').gear).toMatchObject([{ kind: 'moderate-sea-touch-elixir' }]);
  });

  it('is asked about in /effect add, and noted when it is cast', () => {
    expect(table().run('Kira> /effect add name:Grow gills', 'Kira> [Both]').diver('Kira').breath).toBe(null);
    expect(table().run('Kira> /act what:cast item:Grow gills').news).toContain('gives no air');
  });

  it('is not answered in a later scene', () => {
    const dive = adding('scuba mask').run('/scene end', '/submerge').diver('Kira', { con: 14 });
    expect(() => dive.run('Kira> [Both]')).toThrow('scene that has ended');
  });

  it("is refused when it is another game's feat", () => {
    expect(() => adding('Toughness')).toThrow('D&D 2014 has no rule for Toughness');
  });
});

describe('A trait that is added twice', () => {
  it('is had once, so that one removal ends it', () => {
    const dive = adding('gills').run('Kira> /gear add item:gills', 'Kira> /gear remove item:gills');
    expect(dive.diver('Kira')).toMatchObject({ gear: [], breath: 180 });
  });

  it('stays apart from an item that gives the same', () => {
    const dive = adding('gills').run(
      'Kira> /gear add item:diving helmet',
      'Kira> [Breathes water]',
      'Kira> /gear add item:gills',
    );
    expect(dive.diver('Kira').gear).toHaveLength(2);
  });

  it('outlasts an earlier one that has a time', () => {
    expect(adding('gills time:1').run('Kira> /gear add item:gills').tick(2).diver('Kira').breath).toBeNull();
  });
});

describe('A potion', () => {
  it('is kept until it is used, a dose at a time', () => {
    const dive = adding('potion of water breathing doses:2').tick(2);
    expect(dive.diver('Kira').breath).toBe(168);
    expect(dive.run('Kira> /act what:use item:potion of water breathing').diver('Kira')).toMatchObject({
      breath: null,
      gear: [
        { on: false, doses: 1, secondsLeft: 3600 },
        { on: true, secondsLeft: 3600 },
      ],
    });
  });

  it('can be given to a friend', () => {
    const dive = adding('potion of water breathing where:belt').diver('Bo', { con: 10 });
    dive.run('Kira> /act what:use item:potion of water breathing target:Bo');
    expect([dive.diver('Kira').gear, dive.diver('Bo').breath]).toEqual([[], null]);
  });

  it('is the only sort of thing that is used up', () => {
    expect(() => table().run('Kira> /act what:use item:ring of swimming')).toThrow('Choose');
  });
});

describe('A true fact that the game does not use', () => {
  it.each([
    ['dnd-2014', 'Bo> /hold-breath con:12 armor:heavy', 'the weight of armor'],
    ['dnd-2024', 'Bo> /hold-breath con:12 surprised:true', 'a breath taken in surprise'],
    ['starfinder', '/scene set cold:true', 'cold water'],
    ['dustriders', '/scene set water:rough', 'rough water'],
    ['old-school', '/scene set clarity:murky', 'murky water'],
    ['pathfinder-1e', '/hit who:Kira damage:3 critical:true', 'a critical hit'],
    ['dnd-2014', 'Kira> /swim direction:down turns:2', 'turning while swimming'],
    ['dnd-2014', 'Kira> /act what:cast spell-level:3', "a spell's level"],
    ['dnd-2014', 'Kira> /character save name:Spare con:12 armor:heavy', 'the weight of armor'],
  ])('is taken with a note in %s: %s', (game, line, fact) => {
    expect(table(game).run(line).text).toContain(`has no water rule for ${fact}.`);
  });

  it('changes nothing', () => {
    const dive = scenario('dnd-2014', { water: 'stormy', cold: true, surprised: true, depth: 50 });
    dive.diver('Kira', { con: 14, armor: 'superheavy' }).run('Kira> /swim direction:up turns:2').tick();
    expect(dive.diver('Kira')).toMatchObject({ depth: 35, breath: 174 });
  });

  it('is taken of gear too', () => {
    expect(adding('rope level:3').diver('Kira').gear).toMatchObject([{ name: 'rope' }]);
    expect(adding('ring of swimming level:3').news).toContain('It works the same whatever you give for level.');
  });

  it.each([
    ['old-school', 'Bo> /hold-breath con:12 save:3', 'save-target'],
    ['starfinder', 'Kira> /attack weapon:spear bonus:3 advantage:true', 'Type it again without advantage'],
    ['old-school', '/hit who:Kira damage:3 nonlethal:true', 'Type it again without nonlethal'],
  ])('is not what asks for a missing rule, which is refused in %s: %s', (game, line, advice) => {
    expect(() => table(game).run(line)).toThrow(advice);
  });
});

it('takes a dodge for holding still, and a deed in words for an action', () => {
  expect(table().run('Kira> /act what:dodge').news).toContain('holds still');
  expect(table().run('Kira> /act what:I search the desk').news).toContain('takes an action');
});
