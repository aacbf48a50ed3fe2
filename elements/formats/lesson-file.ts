// A lesson as one HTML file, with piste.js inside it.
// It then plays in a salle with no network, and keeps the engine that it was made with.
import type { Lesson } from '../../content/lessons/lesson.ts';
import { msg } from '../../core/index.ts';
import { catalogueOf, LANGUAGES } from '../language/catalogue.ts';
import { inLanguage, t } from '../language/words.ts';
import { escapeHtml } from './embed-code.ts';
import { textOfFile } from './file-text.ts';
import { bytesOf, LessonError, lessonOfJson, MARK, recordOf, titleOf } from './lesson-json.ts';
import { readLesson } from './lesson-link.ts';

/** Loose enough for a file that a browser or an editor has saved again. */
const HOLDER = /<script\b[^>]{0,200}\bdata-piste-lesson\b[^>]{0,200}>/i;

const escapedUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

const PAGE_STYLE = `
  body { max-width: 860px; margin: 0 auto; padding: 12px 8px; background: #0a0d13; color: #edf1f7; font-family: system-ui, sans-serif; }
  @media print { body { max-width: none; padding: 0; background: none; } }
`;

/** The file follows the browser of whoever opens it. */
const CHOOSE_LANGUAGE = `document.documentElement.lang = navigator.languages.filter(function (tag) {
  return ${JSON.stringify(LANGUAGES)}.indexOf(tag.toLowerCase().split('-')[0]) >= 0;
})[0] || 'en';`;

/** What a chat's preview shows. It cannot ask for the reader's language, so it is in each that the author has. */
function withoutScripts(lesson: Lesson, language: string): string {
  const text = inLanguage(language, () =>
    t(
      '“{title}” is a fencing lesson that needs JavaScript. If this is a preview, save the file and open it in a browser.',
      { title: titleOf(lesson) },
    ),
  );
  return `<p lang="${language}">${escapeHtml(text)}</p>`;
}

/** `script` is the text of piste.js. The lesson comes before it, so that the reader finds the lesson first. */
export function fileOf(lesson: Lesson, script: string, site: string | null): string {
  // With no "<" in it, nothing that a user wrote can end its element.
  const json = JSON.stringify(recordOf(lesson)).replaceAll('<', escapedUnit);
  bytesOf(json);
  const title = escapeHtml(titleOf(lesson));
  return [
    '<!doctype html>',
    '<html lang="en">',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    ...(site ? [`<meta name="piste-site" content="${escapeHtml(site)}">`] : []),
    `<title>${title}</title>`,
    `<style>${PAGE_STYLE}</style>`,
    '<piste-lesson>',
    `<script type="application/json" data-piste-lesson>${json}</script>`,
    ...LANGUAGES.filter(catalogueOf).map((language) => withoutScripts(lesson, language)),
    '</piste-lesson>',
    `<script>${CHOOSE_LANGUAGE}</script>`,
    // The HTML parser acts on these even inside a script's strings.
    `<script>${script.replace(/<(?=!--|\/?script)/gi, '\\x3C')}</script>`,
    '</html>\n',
  ].join('\n');
}

/** Reads an offline file, a lesson's JSON, or a text that holds its link. Nothing in it is run or parsed as HTML. */
export function lessonInText(given: string): Lesson {
  const text = given.trim();
  if (!text) throw new LessonError(msg('The file is empty.'));
  if (text.startsWith('{')) return lessonOfJson(text);
  const holder = HOLDER.exec(text);
  if (holder) {
    const rest = text.slice(holder.index + holder[0].length);
    const end = rest.search(/<\/script/i);
    return lessonOfJson(end < 0 ? rest : rest.slice(0, end));
  }
  const [, word] = /#\/lessons\/([\w.-]+)/.exec(text) ?? [];
  if (word) return readLesson(word);
  const start = text.indexOf('{');
  if (start > 0 && text.slice(start, start + 200).includes(MARK))
    throw new LessonError(msg('There is other text before the lesson. Take out what comes before the first "{".'));
  throw new LessonError(msg('This is not a Piste lesson. Open the HTML file that Share made, or a lesson’s JSON.'));
}

export const lessonInFile = async (file: Blob): Promise<Lesson> => lessonInText(await textOfFile(file));
