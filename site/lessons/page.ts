import { html, type TemplateResult } from 'lit';
import { define } from '../../elements/define.ts';
import { titleOf as lessonTitle } from '../../elements/lesson/format.ts';
import { readLesson } from '../../elements/lesson/packing.ts';
import '../../elements/lesson/register.ts';
import type { Visit } from '../routes.ts';
import { ComposerPage } from './composer-page.ts';
import { ReaderPage } from './reader-page.ts';
import { ShelfPage } from './shelf-page.ts';

define('piste-lesson-shelf', ShelfPage);
define('piste-lesson-reader', ReaderPage);
define('piste-lesson-composer', ComposerPage);

export function titleOf({ params: { lesson } }: Visit): string | undefined {
  try {
    return lesson && lessonTitle(readLesson(lesson));
  } catch {
    // The page says what is wrong with the link.
    return undefined;
  }
}

export function page({ params: { lesson }, query }: Visit): TemplateResult {
  const key = query.get('edit');
  if (lesson) return html`<piste-lesson-reader .word=${lesson}></piste-lesson-reader>`;
  if (key) return html`<piste-lesson-composer .key=${key}></piste-lesson-composer>`;
  return html`<piste-lesson-shelf></piste-lesson-shelf>`;
}
