import { unlessRefused } from '../model/refusal.ts';
import { UNITS, type Units } from '../model/words.ts';
import type { Store } from '../store/store.ts';
import type { Interaction } from './interaction.ts';

/** What distances are typed and shown in: the `units` option, else the running scene's, else the server's. */
export function unitsOf(interaction: Interaction, store: Store): Units {
  const typed = 'options' in interaction ? interaction.options.units : undefined;
  const { channelId, serverId } = interaction;
  return (
    (typed === undefined ? undefined : UNITS.find((units) => units === String(typed).toLowerCase())) ??
    sceneUnits(store, channelId) ??
    (serverId === undefined ? undefined : store.settings.get(serverId).units) ??
    'feet'
  );
}

function sceneUnits(store: Store, channelId: string): Units | undefined {
  // A scene that cannot be read must not stop the command that replaces it.
  const scene = unlessRefused(() => store.scenes.latest(channelId));
  return scene && !scene.ended ? (scene.setup.units ?? 'feet') : undefined;
}
