// Accounts are read, their facts come true, and what cannot be read or shown is said.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  formatPhrase,
  parsePhrase,
  PhraseError,
  readAccount,
  reconstruct,
  searchFor,
  simulate,
} from '../../core/index.ts';
import { faultsOf } from './faults.ts';

const notationOf = (text: string): string => formatPhrase(reconstruct(text).phrase).replaceAll('\n', '; ');

function played(text: string) {
  const { phrase, unmet } = reconstruct(text);
  const result = simulate(phrase);
  const { touch, lamps } = result.call;
  return { phrase, result, unmet, touch, lamps, lit: [lamps.left, lamps.right].filter(Boolean).length };
}

function refusalOf(text: string): PhraseError {
  try {
    readAccount(text);
  } catch (error) {
    if (error instanceof PhraseError) return error;
    throw error;
  }
  throw new Error(`"${text}" was read.`);
}

describe('accounts from rule books, club pages and lesson plans', () => {
  const rows = JSON.parse(readFileSync(new URL('../data/accounts.json', import.meta.url), 'utf8'));

  test.each(rows.filter(({ refused }) => !refused))('$text', ({ text, touch, lamps }) => {
    const seen = played(text);
    expect(simulate(formatPhrase(seen.phrase)).hash).toBe(seen.result.hash);
    if (touch === undefined) return;
    expect(seen).toMatchObject({ unmet: [], touch, ...(lamps && { lit: lamps }) });
    expect(faultsOf(seen.result)).toEqual([]);
  });
});

describe('the words', () => {
  test.each([
    ['attack left is parried, riposte right, remise left', 'left: lunge, remise; right: parry, riposte'],
    ['Attaque de droite parée, riposte de gauche', 'left: parry, riposte; right: lunge'],
    ['right: parry and riposte', 'left: lunge; right: parry, riposte'],
    ['left attacks, right takes #4 and ripostes', 'left: lunge; right: quarte, riposte'],
    ['attack to 4', 'left: lunge to high inside'],
    ['beat in septime and hit', 'left (septime): beat attack; right (septime):'],
    ['PIL right, attack left', 'left: lunge; right: point in line'],
    ['left attacks, mal-paré, riposte', 'left: lunge; right: parry with weak blade, riposte'],
    ['attack, counter-parry, counter-riposte', 'left: lunge, parry, riposte; right: parry, riposte'],
    ['A: advance lunge\nB: attack in prep', 'left: advance, lunge; right: attack on preparation'],
    ['left feints, right parries quarte, left disengages and hits', 'left: one-two; right: quarte'],
    ['left: advance x3, lunges', 'left: advance, advance, advance, lunge'],
    ['L (6\'2", lefty): lunges\nR (5 ft 4 in): parries', 'left (left-handed, 1.88 m): lunge; right (1.63 m): parry'],
    ['coach: invitation; pupil: lunge', 'left: invitation with opening only; right: lunge'],
    ['Pointe en ligne de droite, touche', 'left: lunge; right: point in line'],
    ['gauche : feinte dessus, tirer dessous, touche', 'left: high-low'],
    ['left: attacks, right parries and ripostes with a lunge', 'left: lunge; right: parry, lunge + riposte'],
    ['both beat and attack', 'left: beat attack; right: beat attack'],
    ['right parries and ripostes after left attacks', 'left: lunge; right: parry, riposte'],
    ['measure: close\nleft lunges at 0.5 s', 'measure: close; left: lunge at 0.5 s'],
  ])('%j is %s', (text, notation) => expect(notationOf(text)).toBe(notation));

  test.each([
    '\uFEFFLEFT ATTACKS,\r\nRIGHT  PARRIES\u00a0AND RIPOSTES.',
    '“Left attacks” – right parries & ripostes!',
    '1. FOTL attacks\n2. FOTR parries and ripostes # from the video',
    'left’s attack is parried by right, who ripostes',
    'gauche attaque, droite pare et riposte'.normalize('NFD'),
  ])('%j is read as if it were typed cleanly', (text) =>
    expect(notationOf(text)).toBe('left: lunge; right: parry, riposte'),
  );

  test('names stand as they are first named, unless the text places them', () => {
    expect(reconstruct('Bea parries Ana’s attack').names).toEqual({ left: 'Bea', right: 'Ana' });
    expect(reconstruct('Bea, on the right, parries Ana’s attack').names).toEqual({ left: 'Ana', right: 'Bea' });
  });

  test('notation with no facts comes back as it is parsed, with no search', () => {
    const text = 'left: invitation\nright: one-two, remise late # a comment';
    expect(reconstruct(text)).toMatchObject({ phrase: parsePhrase(text), unmet: [] });
    expect(searchFor(readAccount(text)).next().done).toBe(true);
  });
});

describe('the facts', () => {
  test.each([
    ['left attacks, right counterattacks', 'left', 'valid', 'valid'],
    ['right attacks, left attacks', 'right', 'valid', 'valid'],
    ['both lunge, right’s arm first', 'right', 'valid', 'valid'],
    ['left attacks, right counterattacks, right’s lamp only', 'right', null, 'valid'],
    ['left attacks and doesn’t miss, right counters and doesn’t hit', 'left', 'valid', null],
    ['attack off target, counterattack', null, 'off-target', 'valid'],
    ['Right attacks, white light; left ripostes afterwards, coloured light', null, 'valid', 'off-target'],
    ['left attacks and falls short, right attacks, left remises', 'right', 'valid', 'valid'],
    ['left misses, right hesitates, left remises, right counters', 'left', 'valid', 'valid'],
    ['right parries, pauses and ripostes, left remises', 'left', 'valid', 'valid'],
    ['compound attack left, stop hit right lands before the final', 'right', 'valid', 'valid'],
    ['compound attack left, counterattack right', 'left', 'valid', 'valid'],
    ['left beats on the forte and lunges, right ripostes', 'right', 'valid', 'valid'],
    ['left searches, right attacks, left finishes', 'right', 'valid', 'valid'],
    ['right lunges rather than deflecting left’s line', 'left', 'valid', 'valid'],
    ['left lunges while right is still bringing the arm up into line', 'left', 'valid', 'valid'],
    ['left lunges, right tries to dodge but is hit', 'left', 'valid', null],
    ['la parade de gauche arrive trop tard, l’attaque de droite touche', 'right', null, 'valid'],
    ['neither the attack nor the counterattack arrives', null, null, null],
    ['left neither parries nor retreats, and right’s lunge arrives', 'right', null, 'valid'],
    [
      'right meets the blade during left’s compound attack and ripostes, left’s point also arrives',
      'right',
      'valid',
      'valid',
    ],
    ['right lunges, left parries, misses the riposte and hits with the remise', 'left', 'valid', null],
    ['right’s attack is parried, left is slow to riposte, right remises', 'right', 'valid', 'valid'],
    ['attack left, counter right, only the counter lights up', 'right', null, 'valid'],
    ['The attack is right’s, the counterattack left’s', 'right', 'valid', 'valid'],
    ['lamps: none; left: lunge; right: stop hit', null, null, null],
    ['lamps: right; left: lunge; right: stop hit', 'right', null, 'valid'],
  ])('%j', (text, touch, left, right) => {
    expect(played(text)).toMatchObject({ unmet: [], touch, lamps: { left, right } });
  });

  test('a mal-paré meets the blade, and both points land', () => {
    const { result, lit } = played('attack left, mal-paré, riposte right');
    expect(result.events.find(({ type }) => type === 'blade-contact')).toMatchObject({
      side: 'right',
      deflects: false,
    });
    expect(lit).toBe(2);
  });

  test('a counterattack that lands first does so, and still loses to a simple attack', () => {
    const { result, unmet, touch } = played('left attacks, right counterattacks and hits first');
    const [first, second] = result.events.filter(({ type }) => type === 'hit');
    expect([first.side, first.tick < second.tick, touch, unmet]).toEqual(['right', true, 'left', []]);
  });

  test('the timing that is written stays as it is', () => {
    expect(notationOf('lamps: both; left: one-two; right: stop hit early by 100 ms')).toContain(
      'stop hit early by 100 ms',
    );
  });

  test.each([
    ['lamps: both; left: lunge', 'Right’s lamp lights.'],
    ['measure: 1.5 m\nAna lunges and falls short', 'Ana’s attack falls short.'],
  ])('%j cannot be shown, and says so', (text, fact) => expect(reconstruct(text).unmet).toEqual([fact]));

  test('who is said to score changes nothing but whether the referee agrees', () => {
    const [left, right] = ['left', 'right'].map((side) =>
      reconstruct(`left attacks, right counters, touch for ${side}`),
    );
    expect(right.phrase).toEqual(left.phrase);
    expect([left.claim, right.claim]).toEqual([
      { touch: 'left', agreed: true },
      { touch: 'right', agreed: false },
    ]);
  });
});

describe('a refusal', () => {
  test.each([
    ['left attacks, right bananas and ripostes', 'bananas', null],
    ['left atacks, right parries', 'atacks', 'attacks'],
    ['Rihgt attacks, left parries', 'Rihgt', 'right'],
    ['left: lunge; right: counter-sixt, riposte', 'counter-sixt', 'counter-sixte'],
    ['left: lunge; right: counter-tierce', 'tierce', null],
    ['left attacks, right is panicking', 'panicking', null],
    ['left attacks, right holds', 'holds', null],
    ['left attacks, right steps off the side', 'off the side', null],
    ['left doesn’t attack until right lunges', 'lunges', null],
    ['the stop hit misses, the attack doesn’t', 'doesn’t', null],
    ['Ana attacks, Bea parries, Cleo ripostes', 'Cleo', null],
    ['two lights', 'two lights', null],
    ['left: lunges at 4', '4', null],
  ])('of %j names %j', (text, word, suggestion) => expect(refusalOf(text)).toMatchObject({ word, suggestion }));

  test.each([
    ['50,000 characters', 'left attacks, '.repeat(4000)],
    ['1,000 actions', 'left advances x1001'],
    ['1,000 actions', 'left steps, '.repeat(1001)],
    ['100 words', `left ${'very '.repeat(100)}attacks`],
  ])('names the limit of %s', (limit, text) => expect(refusalOf(text).message).toContain(`limit of ${limit}`));
});
