// A bad file's cause reads in the reader's language, and the error's own message stays English.
import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { messageOf } from '../../core/index.ts';
import { lessonInFile } from '../../elements/formats/lesson-file.ts';
import { fetchCatalogue } from '../../elements/language/catalogue.ts';
import { inLanguage, say } from '../../elements/language/words.ts';
import { importFile } from '../../elements/storage/transfer.ts';

const fixture = (name: string): string => readFileSync(new URL(`../data/${name}`, import.meta.url), 'utf8');
const FILES = {
  progress: { text: fixture('progress-format-1.json'), read: importFile },
  lesson: { text: fixture('lesson-1.json'), read: lessonInFile },
};

beforeAll(() => fetchCatalogue('fr'));

test.each([
  ['progress', '1.65', '16.5', 'at "height.value", it is 16.5, and the most is', 'la valeur est 16.5, et le maximum'],
  ['progress', '"touch": "right"', '"touch": "both"', 'should be "left" or "right"', 'il faut "left" ou "right"'],
  ['progress', '"learned": true', '"learned": 1', 'it should be true or false', 'il faut true ou false'],
  ['progress', '"touch"', '"touche"', 'touch", it is missing', 'touch », ce champ manque'],
  ['progress', '"KeyF"', '"KeyQ"', 'two commands have the same key', 'deux commandes ont la même touche'],
  ['progress', '"format": 1,', '"format": 1', 'the fault is on line 4', 'l’erreur est à la ligne 4'],
  ['lesson', '"format": 1', '"format": un', 'the fault is near “', 'l’erreur est près de « '],
  ['lesson', /"blocks":[^]*/, '"blocks":', 'its end may be missing', 'il en manque peut-être la fin'],
  ['lesson', '"heading"', '"titre"', '"titre": there is no such field', 'ce champ n’existe pas'],
] as const)('a %s file with %s changed to %s', async (kind, from, to, english, french) => {
  const { text, read } = FILES[kind];
  const error: unknown = await read(new Blob([text.replace(from, to)])).catch((error: unknown) => error);
  expect((error as Error).message).toContain(english);
  expect(inLanguage('fr', () => say(messageOf(error))).replaceAll('\u00a0', ' ')).toContain(french);
});
