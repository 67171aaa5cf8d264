/** A file's characters, into the caller's saved ones or into the scene. */

import { type Character, describeStats } from '../../src/model/character.ts';
import { isSameName } from '../../src/model/names.ts';
import { refuse } from '../../src/model/refusal.ts';
import { list } from '../../src/model/words.ts';
import type { Request } from '../../src/router/command.ts';
import type { Message, Reply, Upload } from '../../src/router/interaction.ts';
import { rulesetOf } from '../../src/rules/index.ts';
import type { Ruleset } from '../../src/rules/ruleset.ts';
import { allOrRefuse, labelOf } from '../../src/sheets/faults.ts';
import type { Imported } from '../../src/sheets/index.ts';
import { undoButton } from '../../src/views/board-buttons.ts';
import { type ImportedSheet, importMessage } from '../../src/views/character.ts';
import { rows } from '../../src/views/components.ts';
import { fits, keep, kindOf, requireReplaceable } from '../shared/characters.ts';
import { type Context, contextOf, requireGm, rulesFor } from '../shared/context.ts';
import { watchForForgetting } from '../shared/forgotten.ts';
import { attempt, record, requireOpenRound } from '../shared/step.ts';
import { bringIn } from './into-scene.ts';
import { currentCharacter, nextStep, savedBy } from './saved.ts';
import { sheetOf } from './sheet.ts';

/** Makes them all of one game, if their numbers fit it. */
function castInto(rules: Ruleset, party: readonly Imported[]): Imported[] {
  return allOrRefuse(party, ({ character, ...rest }) => {
    if (fits(character, rules)) return { ...rest, character: { ...character, rules: rules.id } };
    return refuse(
      `${labelOf(character.name, rest.place)} was made for ${rulesetOf(character.rules).name}, and its numbers do not fit ${rules.name}. Nothing was imported.`,
    );
  });
}

function renamed([only, ...others]: readonly Imported[], name: string): Imported[] {
  if (!only || others.length > 0) refuse('name is for a file of one character. Rename these in the file.');
  return [{ ...only, character: { ...only.character, name } }];
}

/** What the file gives wins. Of the rest, what an earlier file gave goes, and what the player added stays. */
function laidOver(imported: Imported, old: Character | undefined): Imported {
  const { character } = imported;
  const kindOfPiece = ({ item }: { item: string }): string => kindOf(character.rules, item);
  const fromFile = [...Object.keys(character.stats), ...character.gear.map(kindOfPiece)];
  const isKept = (name: string): boolean => !fromFile.includes(name) && !old?.fromFile?.includes(name);
  const stats = Object.fromEntries(Object.entries(old?.stats ?? {}).filter(([name]) => isKept(name)));
  const gear = old?.gear.filter((piece) => isKept(kindOfPiece(piece))) ?? [];
  const kept = [
    ...describeStats(stats, undefined, rulesetOf(character.rules).terms.athletics),
    ...gear.map(({ item }) => item),
  ];
  const note = `Kept from the saved one: ${list(kept)}. To start afresh, add replace:true.`;
  return {
    ...imported,
    character: { ...character, stats: { ...stats, ...character.stats }, gear: [...character.gear, ...gear], fromFile },
    assumed: kept.length > 0 ? [note, ...imported.assumed] : imported.assumed,
  };
}

function intoSaved(request: Request, party: readonly Imported[]): Message {
  const saved = savedBy(request);
  const entries = allOrRefuse(party, (read): ImportedSheet => {
    const old = saved.find(({ name }) => isSameName(name, read.character.name));
    requireReplaceable(request, old, rulesetOf(read.character.rules));
    const isReplaced = old && request.options.flag('replace');
    const imported = laidOver(read, isReplaced ? undefined : old);
    const fate = isReplaced ? `replaces your ${rulesetOf(old.rules).name} character` : old ? 'updated' : 'saved';
    return { ...imported, ...sheetOf(imported.character, request.units, read.place), fate };
  });
  const characters = entries.map(({ character }) => character);
  keep(request, characters);
  const first = characters[0] as Character;
  const needsName = characters.length > 1 || currentCharacter(request)?.name !== first.name;
  const correct = `Correct a number with \`/character save\`${needsName ? ' and its `name`' : ''}, or gear with \`/character gear\`.`;
  return importMessage(entries, `${nextStep(request, first)} ${correct}`);
}

function gmContext(request: Request): Context {
  const context = requireGm(contextOf(request), 'import into it');
  requireOpenRound(context);
  return context;
}

function intoScene(request: Request, serial: number, read: readonly Imported[]): Message {
  // The scene went on while the file was on its way.
  const context = gmContext(request);
  if (context.scene.serial !== serial) refuse('The scene was replaced while the file was read. Import it again.');
  const sheets = allOrRefuse(castInto(context.rules, read), (one) => ({
    ...one,
    ...sheetOf(one.character, request.units, one.place),
  }));
  let entries: ImportedSheet[] = [];
  const outcome = attempt(context, (draft) => {
    entries = sheets.map((sheet) => bringIn(draft, sheet, request));
  });
  record(context, outcome, false);
  const next = request.options.flag('hidden')
    ? 'Only GMs know of them. Reveal one with `/diver set hidden:false`.'
    : 'They are in the scene, and on the next board. Hand one to a player with `/diver set player`.';
  const components = rows([undoButton(request.store.scenes.revision(request.channelId))]);
  return { ...importMessage(entries, next), components };
}

export function importFile(request: Request): Reply {
  const { options } = request;
  const isForScene = options.flag('hidden') || options.integer('count') !== undefined;
  if (isForScene && options.flag('into-scene') === false)
    refuse('hidden and count are for importing into the scene. Leave them out, or make into-scene true.');
  const context = isForScene || options.flag('into-scene') ? gmContext(request) : undefined;
  if (context && options.flag('replace')) refuse('replace is for saved characters. Leave it out.');
  const rules = rulesFor(request);
  request.limitRate();
  const requireRemembered = watchForForgetting(request);
  const finish = async (): Promise<Message> => {
    const upload = options.upload('file') as Upload;
    const [bytes, { readUpload }] = await Promise.all([upload.read(), import('../../src/sheets/index.ts')]);
    const name = options.text('name');
    const asFiled = await readUpload(bytes, rules.id);
    const read = name === undefined ? asFiled : renamed(asFiled, name);
    const party = options.text('rules') === undefined ? read : castInto(rules, read);
    requireRemembered();
    return context ? intoScene(request, context.scene.serial, party) : intoSaved(request, party);
  };
  return { kind: 'deferred', private: true, finish };
}
