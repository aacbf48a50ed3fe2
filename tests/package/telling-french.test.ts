// What the product puts in the editor for a French reader must play as its English does.
import { expect, test } from 'vitest';
import { english, formatPhrase, readAccount } from '../../core/index.ts';
import { reworded, textToSave, toldIn, unshownIn } from '../../elements/formats/account-text.ts';
import { fetchCatalogue } from '../../elements/language/catalogue.ts';
import { inLanguage, translated } from '../../elements/language/words.ts';
import { accountOf, answersIn, everyAnswer } from '../../elements/parts/phrase-taps/questions.ts';
import { TELLING, WRITING } from '../../site/notation/guide.ts';
import { ACCOUNTS, EXAMPLES, FIRST_PHRASE } from '../../site/phrase/examples.ts';

await fetchCatalogue('fr');
const inFrench = <Result>(work: () => Result): Result => inLanguage('fr', work);

/** The search starts from these, and from nothing else. */
function meaningOf(text: string): unknown {
  const account = readAccount(text);
  return account.notation ?? [formatPhrase(account.draft.phrase), account.facts.map(({ said }) => english(said))];
}

const PLACEHOLDER = 'Say what happened: left attacks, right parries and ripostes, two lights';
const examples = [...ACCOUNTS, ...EXAMPLES, ...TELLING, ...WRITING].filter(({ lang }) => !lang);

test.each([FIRST_PHRASE, ...examples.map(({ phrase }) => phrase)])('the French of %j means the same', (phrase) => {
  const french = inFrench(() => translated(phrase));
  expect(french).not.toBe(phrase);
  expect(meaningOf(french)).toEqual(meaningOf(phrase));
});

test('so does the placeholder’s', () => {
  const [french, original] = [inFrench(() => translated(PLACEHOLDER)), PLACEHOLDER].map((text) => text.split(': ')[1]!);
  expect(french).not.toBe(original);
  expect(meaningOf(french!)).toEqual(meaningOf(original!));
});

test('so does that of every answer to the taps, and it is read back as that answer', () => {
  for (const answers of everyAnswer()) {
    const french = inFrench(() => accountOf(answers));
    expect(french).not.toBe(accountOf(answers));
    expect.soft(meaningOf(french), french).toEqual(meaningOf(accountOf(answers)));
    expect(inFrench(() => answersIn(french))).toEqual(answers);
  }
});

test('an account is saved alike in any language, and shown in the reader’s', () => {
  const told = 'le maître attaque, l’élève pare et riposte';
  const saved = inFrench(() => textToSave(told));
  expect(saved).toBe(textToSave(told));
  expect(reworded(saved)).toBe(saved);
  const shown = inFrench(() => reworded(saved));
  expect(shown).toMatch(/^# Récit : le maître .*\n# Le maître est à gauche\. L’élève est à droite\.\ngauche : /);
  expect(toldIn(shown)).toBe(told);
  expect(meaningOf(shown)).toEqual(meaningOf(saved));
  expect(inFrench(() => textToSave(shown))).toBe(saved);
});

test('what a saved account does not show is said in the reader’s language', () => {
  const saved = textToSave('measure: out\nleft thrusts on the spot and hits');
  const [original, french] = [unshownIn(saved), inFrench(() => unshownIn(saved))];
  expect(original[0]).toMatch(/^Not shown: /);
  expect(french).toHaveLength(original.length);
  expect(french[0]).toMatch(/^Non montré\s: /);
  expect(french[0]).not.toContain(original[0]!.slice('Not shown: '.length));
  expect(inFrench(() => textToSave(reworded(saved)))).toBe(saved);
});

test('a user’s own notation is shown as it was typed', () => {
  for (const own of ['left: lunge # mine', 'red: lunge', 'left: lnuge'])
    expect(inFrench(() => reworded(own))).toBe(own);
});
