/** Users' text stays text. Everything that may hold some goes through here on its way into a message. */
const SPECIAL = /[\\*_~`|[\]<>#@]|:(?=\/\/|[\w+-]+:)|\.(?=gg\/)/g;
const ANY_SPECIAL = /[\\*_~`|[\]<>#@:]|\.gg\//;
const ZERO_WIDTH_SPACE = '\u200b';

/** For text that does not begin a line: there, a dash or a number would still start a list. */
export function escaped(text: string): string {
  // Most text has none, and looking is much quicker than replacing.
  if (!ANY_SPECIAL.test(text)) return text;
  return text.replace(SPECIAL, (mark) => (mark === '@' || mark === '.' ? mark + ZERO_WIDTH_SPACE : `\\${mark}`));
}
