import { refuse } from '../../src/model/refusal.ts';
import type { Request } from '../../src/router/command.ts';

/** For work that saves after a wait. Gives a check that refuses if the caller has asked to be forgotten since now. */
export function watchForForgetting({ store, caller }: Request): () => void {
  const before = store.timesForgotten(caller.id);
  return () => {
    if (store.timesForgotten(caller.id) !== before)
      refuse('You asked to be forgotten while that file was on its way, so nothing was imported.');
  };
}
