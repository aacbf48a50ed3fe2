// The words in which an exercise is written out. The reader takes them all, in any mixture.
import { writingIn, type Writing } from '../notation/writing.ts';

const ENGLISH = {
  title: 'title',
  roles: 'roles',
  coach: 'coach',
  pupil: 'pupil',
  leader: 'leader',
  follower: 'follower',
  both: 'both',
  if: 'if',
  otherwise: 'otherwise',
  /** Each is all that its fencer does. */
  stands: 'stands',
  unfinished: 'does not finish',
  signals: ['on the clap', 'on two claps', 'on the whistle', 'on "go"', 'on "back"'],
  times: 'times',
  each: 'each',
  random: 'at random',
  'in turn': 'in turn',
  andThen: 'then',
  sets: 'sets',
  of: 'of',
  rest: 'rest',
  swap: 'then swap',
  /** A role at the head of a sentence. */
  subject: (name: string): string => name,
};

const FRENCH: typeof ENGLISH = {
  title: 'titre',
  roles: 'rôles',
  coach: 'maître',
  pupil: 'élève',
  leader: 'meneur',
  follower: 'suiveur',
  both: 'les deux',
  if: 'si',
  otherwise: 'sinon',
  stands: 'ne bouge pas',
  unfinished: 'ne conclut pas',
  signals: ['au top', 'au sifflet', 'sur « hop »', 'sur « partez »', 'sur « sortez »'],
  times: 'fois',
  each: 'de chaque',
  random: 'au hasard',
  'in turn': 'en alternance',
  andThen: 'puis',
  sets: 'séries',
  of: 'de',
  rest: 'repos',
  swap: 'puis inversez les rôles',
  subject: (name) =>
    name.replace(/^(?=(maître|meneur|suiveur|défenseur)$)/, 'le ').replace(/^(?=(élève|attaquant)$)/, 'l’'),
};

/** The menus part their actions at commas, so they write a name that has one in another way. */
const FRENCH_MOVES: Partial<Record<string, string>> = { AT14: 'attaque dessus-dessous' };

export type Spelling = Writing & typeof ENGLISH;

/** Exercises are read in French and English, which serves for any other language. */
export function spellingIn(language?: string): Spelling {
  const writing = writingIn(language);
  if (language !== 'fr') return { ...writing, ...ENGLISH };
  return { ...writing, ...FRENCH, move: (move) => FRENCH_MOVES[move.id] ?? writing.move(move) };
}
