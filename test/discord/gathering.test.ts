import { expect, it } from 'vitest';
import { Gathering } from '../../src/discord/gathering.ts';

const [ALONE, AMONG_OTHERS] = [false, true];

it('never holds back one who is answered before typing again, however fast', () => {
  const gathering = new Gathering();
  expect([0, 1, 2].map((now) => gathering.join(ALONE, now))).toEqual([undefined, undefined, undefined]);
});

it('holds nothing back just because a reply is still on its way', () => {
  const gathering = new Gathering();
  expect([0, 20, 40].map((now) => gathering.join(AMONG_OTHERS, now))).toEqual([undefined, undefined, undefined]);
});

it('handles those who crowd in together, in the order in which they came', async () => {
  const gathering = new Gathering();
  const handled = [];
  const arrive = async (name) => {
    const others = gathering.join(name !== 'first', 0);
    if (others) await others;
    handled.push(name);
  };
  const all = Promise.all(['first', 'second', 'third'].map(arrive));
  expect(handled).toEqual(['first']);
  await all;
  expect(handled).toEqual(['first', 'second', 'third']);
});

it('stops waiting once a wait has gathered nobody, or the rush is over', async () => {
  const afterRush = async () => {
    const gathering = new Gathering();
    await Promise.all([0, 0, 0].map((now) => gathering.join(AMONG_OTHERS, now)));
    return gathering;
  };
  const gathering = await afterRush();
  await expect(gathering.join(ALONE, 10)).resolves.toBeUndefined();
  expect(gathering.join(ALONE, 20)).toBeUndefined();
  expect((await afterRush()).join(ALONE, 60)).toBeUndefined();
});
