import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { LESSONS } from '../../content/lessons/index.ts';
import type { Lesson } from '../../content/lessons/lesson.ts';
import { messageOf, msg, plural, type Message } from '../../core/index.ts';
import { lessonInFile } from '../../elements/formats/lesson-file.ts';
import { titleOf } from '../../elements/formats/lesson-json.ts';
import { nameOf } from '../../elements/formats/wording.ts';
import { WordedElement } from '../../elements/language/worded-element.ts';
import { say, t } from '../../elements/language/words.ts';
import { minutesIn, minutesText, techniquesIn } from '../../elements/lesson/outline.ts';
import { wordedLesson } from '../../elements/lesson/supplied.ts';
import { techniqueNamed } from '../../elements/parts/catalogue/lookup.ts';
import { deleteLesson, saveLesson, lessons, type SavedLesson } from '../../elements/storage/lessons.ts';
import { freshKey } from '../../elements/storage/library.ts';
import { isStored } from '../../elements/storage/section.ts';
import { watch } from '../../elements/storage/watch.ts';
import { define } from '../../elements/theme/define.ts';
import { iconButton } from '../../elements/theme/fields.ts';
import { icon } from '../../elements/theme/icons.ts';
import { dayOf } from '../parts/dates.ts';
import { pageStyles } from '../parts/page-styles.ts';
import { PisteStill } from '../parts/still.ts';
import { tileStyles } from '../parts/tile.ts';
import { composerHash, editCopy } from './editing.ts';
import { listStyles } from './list-styles.ts';

define('piste-still', PisteStill);

function card(lesson: Lesson, hash: string, note: string, tool: unknown = nothing): TemplateResult {
  const ids = techniquesIn(lesson);
  const first = lesson.blocks.find((block) => block.type === 'technique');
  const cover = techniqueNamed(first?.technique ?? ids[0] ?? 'FW01') ?? techniqueNamed('FW01');
  const { length } = lesson.blocks;
  const minutes = minutesIn(lesson.blocks);
  return html`<li>
    <a class="tile" href=${hash}>
      ${keyed(cover, html`<piste-still .technique=${cover}></piste-still>`)}
      <strong class="display">${titleOf(lesson)}</strong>
      <span class="about muted">${ids.map(nameOf).join(' · ')}</span>
      <span class="label"
        >${say(plural(length, '{count} block', '{count} blocks'))}${minutes ? ` · ${minutesText(minutes)}` : ''}${note}</span
      >
    </a>
    ${tool}
  </li>`;
}

/** The user's lessons and those that come with Piste, and the ways to start another. */
export class LessonListPage extends WordedElement {
  static override styles = [pageStyles, tileStyles, listStyles];

  @state() private refusal: Message | null = null;
  /** Each can be brought back until the page is left. */
  @state() private deleted: readonly [key: string, kept: SavedLesson][] = [];

  constructor() {
    super();
    watch(this, lessons.store);
    this.addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
    this.addEventListener('drop', (event) => {
      event.preventDefault();
      void this.#open(event.dataTransfer?.files[0]);
    });
  }

  protected override render(): TemplateResult {
    const own = Object.entries(lessons.get()).sort(([, a], [, b]) => b.changed - a.changed);
    const [lastKey = '', last] = this.deleted.at(-1) ?? [];
    return html`<header class="masthead">
        <div>
          <h1 class="display">${t('Lessons')}</h1>
          <p class="muted">
            ${t('Put demos, exercises and your notes in order. Send the lesson as a link or a file, or print it. Its questions come back as homework.')}
          </p>
        </div>
        <div class="chips">
          <a class="button" href="#/class">${t('Class')}</a>
          <button class="button" @click=${() => this.renderRoot.querySelector('input')!.click()}>
            ${t('Open a file')}
          </button>
          <button class="button primary" @click=${() => (location.hash = `${composerHash(freshKey())}&new=1`)}>
            ${icon('plus')}${t('New lesson')}
          </button>
          <input type="file" aria-label=${t('Lesson file')} hidden @change=${this.#chosen} />
        </div>
      </header>
      ${this.refusal ? html`<p class="notice" role="alert">${icon('warning')}${say(this.refusal)}</p>` : nothing}
      <div role="status">
        ${
          last
            ? html`<p class="notice deleted">
                ${isStored(lessons, lastKey) ? t('Deleted “{title}”.|a lesson', { title: titleOf(last.lesson) }) : t('Deleted “{title}”, but only until you close this page.|a lesson', { title: titleOf(last.lesson) })}
                <button class="button" @click=${this.#restore}>${icon('undo')}${t('Undo')}</button>
              </p>`
            : nothing
        }
      </div>
      ${
        own.length
          ? html`<h2 class="label ruled">${t('Yours|lessons')}</h2>
              <ul>
                ${repeat(
                  own,
                  ([key]) => key,
                  ([key, kept]) =>
                    card(
                      kept.lesson,
                      composerHash(key),
                      ` · ${isStored(lessons, key) ? dayOf(kept.changed) : t('Not saved|a lesson')}`,
                      iconButton('bin', t('Delete {title}', { title: titleOf(kept.lesson) }), () =>
                        this.#delete(key, kept),
                      ),
                    ),
                )}
              </ul>`
          : nothing
      }
      <piste-export-reminder></piste-export-reminder>
      <h2 class="label ruled">${t('Ready to teach, or to make your own')}</h2>
      <ul>
        ${[...LESSONS].map(([name, lesson]) => card(wordedLesson(lesson), `#/lessons/${name}`, ''))}
      </ul>`;
  }

  async #chosen({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    await this.#open(input.files?.[0]);
    // The same file can then be chosen again, once it is mended.
    input.value = '';
  }

  async #open(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      editCopy(await lessonInFile(file));
    } catch (error) {
      this.refusal = msg('{name} was not opened. {cause}', { name: file.name, cause: messageOf(error) });
    }
  }

  async #delete(key: string, kept: SavedLesson): Promise<void> {
    this.deleted = [...this.deleted, [key, kept]];
    deleteLesson(key);
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.deleted button')?.focus();
  }

  #restore(): void {
    const [key, { lesson, changed }] = this.deleted.at(-1)!;
    saveLesson(lesson, key, changed);
    this.deleted = this.deleted.slice(0, -1);
  }
}
