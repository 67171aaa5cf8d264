/** Every board asks how each diver would swim. The answer is kept until anything that a stroke may read changes. */

import type { Diver, Journey } from '../model/diver.ts';
import type { Effect } from '../model/effect.ts';
import type { Scene } from '../model/scene.ts';
import type { Situation } from '../rules/ruleset.ts';

/** Whatever else an answer rests on. */
type Question = readonly [unknown, unknown, unknown, unknown];

/** It is one flat object, since fetching each from memory is most of what a look-up costs. */
type Kept<Answer> = Pick<Diver, 'depth' | 'place' | 'state' | 'still' | 'effects'> &
  Pick<Scene, 'setup' | 'houseRules' | 'combatSince' | 'rules' | 'stretches'> &
  Pick<Journey, 'hurry' | 'run' | 'takeTen'> &
  Record<'first' | 'second' | 'third' | 'fourth', unknown> & {
    hasBreath: boolean;
    answer: Answer;
    earlier: Kept<Answer> | undefined;
  };

function areSame(some: readonly Effect[], others: readonly Effect[]): boolean {
  return some.length === others.length && some.every((one, at) => one === others[at]);
}

function stillHolds(kept: Kept<unknown>, { scene, diver }: Situation, journey: Journey, question: Question): boolean {
  return (
    kept.first === question[0] &&
    kept.second === question[1] &&
    kept.third === question[2] &&
    kept.fourth === question[3] &&
    kept.depth === diver.depth &&
    kept.place === diver.place &&
    kept.state === diver.state &&
    kept.still === diver.still &&
    kept.hasBreath === Boolean(diver.breath) &&
    kept.hurry === journey.hurry &&
    kept.run === journey.run &&
    kept.takeTen === journey.takeTen &&
    kept.setup === scene.setup &&
    kept.houseRules === scene.houseRules &&
    kept.combatSince === scene.combatSince &&
    kept.rules === scene.rules &&
    kept.stretches === scene.stretches &&
    (kept.effects === diver.effects || areSame(kept.effects, diver.effects))
  );
}

/** Answers for a diver whose round has not begun. */
export class Remembered<Aim, Answer> {
  /** By a diver's stats, which stay the same object from round to round. */
  private readonly known = new WeakMap<object, Kept<Answer>>();

  constructor(private readonly workOut: (situation: Situation, journey: Journey, aim: Aim) => Answer) {}

  answer(situation: Situation, journey: Journey, aim: Aim, question: Question): Answer {
    const { scene, diver } = situation;
    const latest = this.known.get(diver.stats);
    for (let kept = latest; kept; kept = kept.earlier)
      if (stillHolds(kept, situation, journey, question)) return kept.answer;
    const answer = this.workOut(situation, journey, aim);
    // Three are enough for a way at an easy pace, in a hurry, and back.
    if (latest?.earlier) latest.earlier.earlier = undefined;
    this.known.set(diver.stats, {
      first: question[0],
      second: question[1],
      third: question[2],
      fourth: question[3],
      depth: diver.depth,
      place: diver.place,
      state: diver.state,
      still: diver.still,
      effects: diver.effects,
      hasBreath: Boolean(diver.breath),
      hurry: journey.hurry,
      run: journey.run,
      takeTen: journey.takeTen,
      setup: scene.setup,
      houseRules: scene.houseRules,
      combatSince: scene.combatSince,
      rules: scene.rules,
      stretches: scene.stretches,
      answer,
      earlier: latest,
    });
    return answer;
  }
}
