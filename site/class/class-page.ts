import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { messageOf, msg, type Message } from '../../core/index.ts';
import { WordedElement } from '../../elements/language/worded-element.ts';
import { rich, t } from '../../elements/language/words.ts';
import { assignments, removeHandIns, type Assignment } from '../../elements/storage/class.ts';
import { watch } from '../../elements/storage/watch.ts';
import { selectField } from '../../elements/theme/fields.ts';
import { icon } from '../../elements/theme/icons.ts';
import { dayOf } from '../parts/dates.ts';
import { pageStyles } from '../parts/page-styles.ts';
import { hashOf, replaceAddress } from '../parts/router.ts';
import { findInFile, findInText, together, type Found } from './chat.ts';
import { takeIn, withKnownLessons } from './intake.ts';
import { CLASS_LIMITS } from './limits.ts';
import { classStyles } from './styles.ts';
import { pupilsOf, type Pupil } from './table.ts';
import {
  isolated,
  labelOf,
  lessonTitle,
  pupilsText,
  refusalOf,
  reportOf,
  type Refusal,
  type Report,
} from './wording.ts';

const SILENT = (): Report => ({ said: [], warnings: [] });
const ABOUT = ['hand-ins'] as const;

interface Removal {
  id: string;
  /** With only what was removed. */
  assignment: Assignment;
  /** Empty where all were. */
  pupil: string;
}

const isEmpty = ({ sent, lost, lessons }: Found): boolean => !sent.length && !lost.length && !lessons.length;

const lastHanded = ({ handIns }: Assignment): number => handIns.reduce((last, { handed }) => Math.max(last, handed), 0);

/** Where a coach brings what her pupils have handed in. */
export class ClassPage extends WordedElement {
  static override styles = [pageStyles, classStyles];

  /** The ID of the homework in view. */
  @property({ attribute: false }) lesson = '';
  /** The hand-in that the address holds. */
  @property({ attribute: false }) arriving = '';

  /** It is worded as it is shown, so that it follows the language. */
  @state() private report = SILENT;
  /** Each can be brought back until the page is left. */
  @state() private removals: readonly Removal[] = [];

  constructor() {
    super();
    watch(this, assignments.store);
    this.addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
    this.addEventListener('drop', (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      void this.#open([...event.dataTransfer.files]);
    });
  }

  /** Those with hand-ins, the latest first. */
  get #listed(): [string, Assignment][] {
    const all = Object.entries(assignments.get()).filter(([, { handIns }]) => handIns.length);
    return all.sort(([, a], [, b]) => lastHanded(b) - lastHanded(a));
  }

  get #inView(): [string, Assignment] | undefined {
    const listed = this.#listed;
    return listed.find(([id]) => id === this.lesson) ?? listed[0];
  }

  get #box(): HTMLTextAreaElement {
    return this.renderRoot.querySelector('textarea')!;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated) assignments.update(withKnownLessons);
    if (changed.has('arriving') && this.arriving) this.#read(this.arriving);
  }

  protected override render(): TemplateResult {
    const { said, warnings } = this.report();
    const inView = this.#inView;
    return html`<header class="masthead">
        <div>
          <h1 class="display">${t('Class')}</h1>
          <p class="muted">
            ${t('The homework that your pupils have handed in. It stays in this browser, apart from your own record.')}
          </p>
        </div>
      </header>
      <div class="intake">
        <textarea
          class="input"
          rows="2"
          spellcheck="false"
          aria-label=${t('Hand-ins')}
          placeholder=${t('Paste links here, or a whole chat or mail. You can also drop files.')}
          @paste=${this.#paste}
        ></textarea>
        <div class="chips">
          <button class="button primary" @click=${this.#add}>${icon('plus')}${t('Add hand-ins')}</button>
          <button class="button" @click=${() => this.renderRoot.querySelector('input')!.click()}>
            ${t('Open files')}
          </button>
          <input type="file" multiple aria-label=${t('Files with hand-ins')} hidden @change=${this.#chosen} />
        </div>
      </div>
      <div class="report" role="status">
        ${said.length ? html`<p class="said">${icon('check')}<span>${said.map((sentence) => html`${sentence} `)}</span></p>` : nothing}
        ${warnings.map((warning) => html`<p class="notice">${icon('warning')}<span>${warning}</span></p>`)}
      </div>
      ${inView ? this.#results(...inView) : this.#none()} ${this.#removal()}
      <piste-export-reminder .about=${ABOUT}></piste-export-reminder>
      <p class="small muted">
        ${t('Hand-ins are not proof against cheating. The pupil’s own browser writes them, so a pupil can look up an answer, use another browser or give any name.')}
      </p>
      <p class="small muted">
        ${t('A hand-in that comes twice counts once. If a pupil hands in again, the latest counts. One name from two browsers gets two rows.')}
        ${t('The limits are {handInsForALesson} hand-ins for a lesson, {lessons} lessons, {handIns} hand-ins in all, and 10 MB for a text or a file.', CLASS_LIMITS)}
      </p>`;
  }

  #none(): TemplateResult {
    return html`<section class="none">
      <h2 class="display">${t('No hand-ins yet')}</h2>
      <ol>
        <li>
          ${rich('Send a {lesson} that has an exercise, a drill or a question.', { lesson: html`<a href="#/lessons">${t('lesson')}</a>` })}
        </li>
        <li>${t('Each pupil answers, presses Hand in, and sends you a link.')}</li>
        <li>${t('Paste the links here, or open one.')}</li>
      </ol>
    </section>`;
  }

  #results(id: string, assignment: Assignment): TemplateResult {
    const choices = this.#listed.map(([value, other]) => {
      const pupils = pupilsText(pupilsOf(other.handIns).length);
      return { value, label: `${lessonTitle(other.title)} · ${pupils} · ${dayOf(lastHanded(other))}` };
    });
    const discard = ({ detail }: CustomEvent<Pupil | null>) => this.#remove(id, assignment, detail);
    return html`<div class="lesson">
        <h2 class="display" dir="auto">${lessonTitle(assignment.title)}</h2>
        ${choices.length > 1 ? selectField({ label: t('Lesson'), choices, value: id, choose: (chosen) => this.#show(chosen) }) : nothing}
      </div>
      ${keyed(id, html`<piste-class-results .assignment=${assignment} @discard=${discard}></piste-class-results>`)}`;
  }

  #removal(): TemplateResult {
    const last = this.removals.at(-1);
    const sentence = last?.pupil
      ? rich('Removed the hand-in from {pupil}.', { pupil: isolated(last.pupil) })
      : rich('Removed the hand-ins for “{title}”.', { title: isolated(lessonTitle(last?.assignment.title ?? '')) });
    return html`<div class="removal" role="status">
      ${
        last
          ? html`<p class="notice">
              <span>${sentence} ${assignments.isKept ? nothing : t('That lasts only until you close this page.')}</span>
              <button class="button" @click=${this.#restore}>${icon('undo')}${t('Undo')}</button>
            </p>`
          : nothing
      }
    </div>`;
  }

  /** The address follows, but keeps a hand-in that could not be stored. */
  #show(lesson: string): void {
    this.lesson = lesson;
    if (assignments.isKept) replaceAddress(hashOf('/class', { lesson }));
  }

  /** Returns whether anything was taken. `refusals` are of the files that could not be read. */
  #take(find: () => Found, refusals: readonly Refusal[] = []): boolean {
    try {
      const intake = takeIn(find(), this.#inView?.[0]);
      this.report = () => reportOf(intake, refusals, assignments.get());
      if (intake.lesson) this.#show(intake.lesson);
      return intake.added.length + intake.repeated + intake.titles.length > 0;
    } catch (error) {
      this.#refuse(messageOf(error), refusals);
      return false;
    }
  }

  #refuse(cause: Message, refusals: readonly Refusal[] = []): void {
    this.report = () => ({
      said: [],
      warnings: [...refusals.map(refusalOf), t('Nothing was added. {cause}', { cause })],
    });
  }

  #read(text: string): boolean {
    return this.#take(() => findInText(text));
  }

  /** A chat is read as it is pasted, since a phone is slow to lay out so much text. */
  #paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain');
    if (!text || this.#box.value.trim()) return;
    event.preventDefault();
    this.#read(text);
  }

  #add(): void {
    const box = this.#box;
    if (!box.value.trim()) box.focus();
    else if (this.#read(box.value)) box.value = '';
  }

  async #chosen({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    await this.#open([...(input.files ?? [])]);
    // The same file can then be chosen again.
    input.value = '';
  }

  async #open(files: readonly File[]): Promise<void> {
    if (!files.length) return;
    const most = CLASS_LIMITS.files;
    if (files.length > most)
      return this.#refuse(
        msg('There are {size} files, and the limit is {most} at a time.', { size: files.length, most }),
      );
    const all: Found[] = [];
    const refusals: Refusal[] = [];
    for (const file of files)
      try {
        const found = await findInFile(file);
        if (isEmpty(found)) refusals.push({ file: file.name });
        all.push(found);
      } catch (error) {
        refusals.push({ file: file.name, cause: messageOf(error) });
      }
    this.#take(() => together(all), refusals);
  }

  async #remove(id: string, assignment: Assignment, pupil: Pupil | null): Promise<void> {
    const handIns = [...(pupil ?? assignment).handIns];
    this.removals = [
      ...this.removals,
      { id, assignment: { ...assignment, handIns }, pupil: pupil ? labelOf(pupil) : '' },
    ];
    this.report = SILENT;
    removeHandIns(id, handIns);
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.removal button')?.focus({ preventScroll: true });
  }

  #restore(): void {
    const { id, assignment } = this.removals.at(-1)!;
    assignments.mergeIn({ [id]: assignment });
    this.removals = this.removals.slice(0, -1);
    this.#show(id);
  }
}
