// Tells a first line that is a title from one that is an action.
import { vocabulary } from '../../account/vocabulary/index.ts';
import { lexicon } from '../../notation/lexicon.ts';
import { spellingOf } from '../../notation/spelling.ts';
import { termsOf } from './schedule.ts';
import { indices, type Run, type Sheet } from './sheet.ts';

const TITLE_WORD =
  /\b(drills?|exercises?|exercices?|lessons?|lecons?|ladder|game|jeu|warm up|echauffement|footwork|deplacements)\b/;
/** In words. */
const LONGEST_THEME = 4;

/** A first line is a title if it calls itself one, or if it has no action in it and no slip for one. */
export function isTitle(sheet: Sheet, line: Run): boolean {
  const all = indices(line);
  const label = all.find((at) => sheet.key(at) === ':');
  if ((label ?? line.to) < line.to - 1 || termsOf(sheet, line)) return false;
  const slip = (at: number): boolean => !sheet.isKnown(at) && Boolean(spellingOf(sheet.key(at), vocabulary().spelt));
  const tells = (at: number): boolean => sheet.isAction(at) || sheet.sense(at)?.term.is === 'who' || slip(at);
  // "A leads the footwork, B keeps distance" is no title.
  const isFencer = (at: number): boolean => /^[ab]$/.test(sheet.key(at)) || sheet.sense(at)?.term.is === 'who';
  const told = all.some((at) => isFencer(at - 1) && sheet.isAction(at) && sheet.sense(at)?.form === 'finite');
  return (TITLE_WORD.test(sheet.spelt(line)) && !told) || !all.some(tells);
}

/**
 * "Counter-time" and "Flick to shoulder" say what is worked on, where the `next` line says who does what. No action is
 * lost by that, since the line names a tactic or something that is told again.
 */
export function isTheme(sheet: Sheet, line: Run, next: Run): boolean {
  const isFencer = (at: number): boolean => sheet.sense(at)?.term.is === 'who';
  const start = sheet.after(/^(the|le|la) /, next) ?? next.from;
  if (line.to - line.from > LONGEST_THEME || !(isFencer(start) || sheet.key(start + 1) === ':')) return false;
  if (/[,:.;\d]|\b(left|right|gauch|droiti)/.test(sheet.spelt(line)) || indices(line).some(isFencer)) return false;
  const move = lexicon().names.longestAt(sheet.reader.tokens, line.from);
  if (move?.next === line.to && move.value.move.parts) return true;
  const [first] = sheet.actsIn(line);
  if (!first || first.feet || ['advance', 'retreat', 'opening'].includes(first.kind)) return false;
  const rest = sheet.actsIn({ from: line.to, to: sheet.keys.length });
  return rest.some(({ kind, blade }) => kind === first.kind && blade === first.blade);
}
