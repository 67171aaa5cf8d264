import fc from 'fast-check';
import Database from 'libsql';
import { expect, it } from 'vitest';
import { RULESETS } from '../../src/rules/index.ts';
import { changeBetween, withChange } from '../../src/store/changes.ts';
import { Table } from '../fixtures/tables.ts';
import { beginnings, check, PATIENCE, stories } from '../random-play.ts';
import { advance, begin, open, PLAYER, tempFile } from './helpers.ts';

const stored = (value) => JSON.parse(JSON.stringify(value));

it('turns any JSON into any other, with its keys in the same order', () => {
  // Few keys and values, so that two of them have much in common.
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, '', 'to', null, false),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('to', 'a', '__proto__'), tie('value')),
    ),
  }));
  const holds = fc.property(value, value, (before, after) => {
    const change = changeBetween(before, after);
    const result = change === undefined ? before : withChange(stored(before), stored(change));
    expect(JSON.stringify(result)).toBe(JSON.stringify(after));
  });
  check(holds, 20_000);
});

it('turns any JSON into any other when fields have no value, too', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 'to', null),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('to', 'a'), fc.option(tie('value'), { nil: undefined, freq: 2 })),
    ),
  }));
  const holds = fc.property(value, value, (before, after) => {
    const change = changeBetween(before, after);
    const result = change === undefined ? before : withChange(stored(before), stored(change));
    expect(stored(result)).toStrictEqual(stored(after));
  });
  check(holds, 20_000);
});

it('takes a field that gains or loses its value as a change to that field alone', () => {
  const [resting, swimming] = [
    { name: 'Kira', turn: undefined, warned: 'far' },
    { name: 'Kira', turn: { moves: 1 }, warned: undefined },
  ];
  const change = changeBetween(resting, swimming);
  expect(stored(change)).toEqual(['turn', { to: { moves: 1 } }, 'warned', {}]);
  expect(withChange(stored(resting), stored(change))).toEqual(swimming);
});

it('stores only what a step changed, and no user id', async () => {
  const file = tempFile();
  const store = open(file);
  begin(store, 'in');
  advance(store, 'on');
  advance(store, 'promoted', 'reef', { gmIds: [PLAYER] });
  await store.saved();
  const [, ...later] = new Database(file).prepare('SELECT snapshot FROM steps ORDER BY step').pluck().all();
  expect(later.map((text) => JSON.parse(String(text)).change)).toEqual([
    ['step', 2],
    ['step', 3, 'gmIds', [0, 2]],
  ]);
});

it('keeps the last scene of one that is replaced, as a whole scene and its changes', async () => {
  const file = tempFile();
  const store = open(file);
  begin(store, 'in');
  for (let step = 2; step <= 27; step++) advance(store, `step ${step}`);
  begin(store, 'next');
  await store.saved();
  const [lines] = new Database(file).prepare('SELECT snapshot FROM ended').pluck().all();
  expect(
    String(lines)
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([{ scene: { step: 25 } }, { change: ['step', 26] }, { change: ['step', 27] }]);
});

it("renames a forgotten player's diver whose name and owner came in later changes", async () => {
  const store = open();
  begin(store, 'in', 'reef', { divers: [{ id: 1, name: 'Eel', ownerId: '7' }] });
  advance(store, 'handed over', 'reef', { divers: [{ id: 1, name: 'Eel', ownerId: PLAYER }] });
  for (const text of ['named', 'on'])
    advance(store, text, 'reef', { divers: [{ id: 1, name: 'Ana', ownerId: PLAYER }] });
  await store.forget(PLAYER, 'Ana');
  const names = [];
  for (let step = store.scenes.undoable('reef'); step; step = store.scenes.undoable('reef')) {
    names.push(step.scene.divers[0]?.name);
    store.scenes.undo('reef', 'undo');
  }
  expect(names).toEqual(['Unnamed diver', 'Unnamed diver', 'Eel']);
});

it.each(RULESETS)(
  'gives back every step of random play in $name',
  (rules) =>
    check(
      fc.asyncProperty(beginnings(rules), stories(rules, 25), async (opening, story) => {
        const table = new Table(open(), 'reef');
        const scenes = [];
        for (const line of [...opening, ...story].filter((line) => !line.includes('['))) {
          await table.say(line);
          if (table.scene) scenes[table.scene.step] = stored(table.scene);
        }
        while (table.store.scenes.undoable('reef')) {
          table.store.scenes.undo('reef', 'undo');
          expect(table.scene).toEqual(scenes[table.scene.step]);
        }
      }),
      5,
    ),
  PATIENCE,
);
