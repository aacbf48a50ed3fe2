import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { csvFile } from '../../elements/formats/csv.ts';
import { download, fileNameOf } from '../../elements/formats/download.ts';
import { WordedElement } from '../../elements/language/worded-element.ts';
import { t } from '../../elements/language/words.ts';
import { headingOf } from '../../elements/lesson/outline.ts';
import { wordingOf } from '../../elements/lesson/supplied.ts';
import type { Assignment } from '../../elements/storage/class.ts';
import { icon } from '../../elements/theme/icons.ts';
import { vars } from '../../elements/theme/vars.ts';
import { pageStyles } from '../parts/page-styles.ts';
import { marks } from './marks.ts';
import { Paper } from './paper.ts';
import { rowsOf } from './spreadsheet.ts';
import { resultsStyles } from './styles.ts';
import { tableOf, type Pupil, type Question, type Table } from './table.ts';
import { lessonTitle, missedText, numberOf, pupilsText } from './wording.ts';

/** As many as there is time to go over at the start of a class. */
const FIRST_QUESTIONS = 4;

/** By their tasks, for as long as the site is open. */
const papers = new Map<string, Paper>();

/**
 * What one lesson's hand-ins say: the questions that were most missed, and each pupil's marks.
 *
 * @fires discard - `detail` is the pupil whose hand-ins are to go, or null for all.
 */
export class Results extends WordedElement {
  static override styles = [pageStyles, resultsStyles];

  @property({ attribute: false }) assignment!: Assignment;

  @state() private showsAll = false;
  /** The place in the table of the question that is being played. */
  @state() private playing: number | null = null;
  /** The name of the file that was saved last. */
  @state() private saved = '';

  #table!: Table;
  #paper: Paper | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('assignment')) return;
    this.#table = tableOf(this.assignment);
    const { title, tasks } = this.assignment;
    if (!tasks) return;
    const key = JSON.stringify([title, tasks]);
    if (!papers.has(key)) papers.set(key, new Paper(tasks, wordingOf(title)));
    this.#paper = papers.get(key);
    void this.#set();
  }

  protected override render(): TemplateResult {
    const table = this.#table;
    const { questions, pupils } = table;
    const paper = this.#paper;
    const wasAskedOthers = ({ handIns }: Pupil) => Boolean(paper?.isDone && paper.differsFrom(handIns[0].parts));
    const actions = {
      play: paper ? (question: Question) => (this.playing = questions.indexOf(question)) : null,
      titleOf: (question: Question) => this.#titleOf(question),
      wasAskedOthers,
      remove: (pupil: Pupil) => this.#discard(pupil),
    };
    return html`${
        paper
          ? nothing
          : html`<p class="notice">
              ${icon('warning')}${t('This browser does not have the lesson that these answer, or its questions have changed since. Paste the link that the pupils were sent, or open its file, to see and play the questions.')}
            </p>`
      }
      <h3 class="label ruled">${t('Most missed first')}</h3>
      <ol>
        ${questions.slice(0, this.showsAll ? undefined : FIRST_QUESTIONS).map((question, at) => this.#question(question, at))}
      </ol>
      ${
        questions.length > FIRST_QUESTIONS
          ? html`<button
              class="button quiet more"
              aria-expanded=${this.showsAll}
              @click=${() => (this.showsAll = !this.showsAll)}
            >
              ${t('All {size} questions', { size: questions.length })}${icon(this.showsAll ? 'up' : 'down')}
            </button>`
          : nothing
      }
      <h3 class="label ruled">${pupilsText(pupils.length)}</h3>
      ${guard([table, paper?.isDone, this.language], () => marks(table, actions))}
      <p class="key muted">${t('✓ right · ✕ missed · – no answer · ? not marked, since referees would differ')}</p>
      ${
        pupils.some(wasAskedOthers)
          ? html`<p class="notice">
              ${icon('warning')}${t('Some pupils used another release of Piste, which set other questions. Their marks are for those.')}
            </p>`
          : nothing
      }
      <div class="chips">
        <button class="button primary" @click=${this.#save}>${icon('download')}${t('Save as CSV')}</button>
        <button class="button" @click=${() => this.#discard(null)}>${icon('bin')}${t('Remove these hand-ins')}</button>
      </div>
      <p role="status">${this.saved && t('Saved as {name}.', { name: this.saved })}</p>
      ${this.#dialog()}`;
  }

  #titleOf(question: Question): string {
    return this.#paper?.at(question)?.title() ?? '';
  }

  #question(question: Question, at: number): TemplateResult {
    const { missed, answered } = question;
    const task = this.assignment.tasks?.[question.task];
    const block =
      task &&
      task.type !== 'question' &&
      headingOf({ ...task, heading: wordingOf(this.assignment.title)(task.heading) });
    return html`<li>
      <span class="number">${numberOf(question)}</span>
      <div class="about">
        ${task ? html`<strong>${this.#titleOf(question) || '…'}</strong>` : nothing}
        <span class="muted">
          ${answered ? missedText(question) : t('Nobody has answered')}${block ? ` · ${block}` : nothing}
        </span>
        <span class="share drawing" ${vars({ share: answered && missed / answered })}></span>
      </div>
      ${
        task
          ? html`<button
              class="button"
              aria-label=${t('Play {question} to the class', { question: numberOf(question) })}
              @click=${() => (this.playing = at)}
            >
              ${icon('play')}<span>${t('Play|a question to the class')}</span>
            </button>`
          : nothing
      }
    </li>`;
  }

  #dialog(): unknown {
    const { playing } = this;
    const { questions } = this.#table;
    const question = playing === null ? undefined : questions[playing];
    if (!question) return nothing;
    return html`<piste-class-question
      .question=${question}
      .posed=${this.#paper?.at(question)}
      .problem=${this.#paper?.problems.get(question.task)}
      .isFirst=${playing === 0}
      .isLast=${playing === questions.length - 1}
      @turn=${({ detail }: CustomEvent<number>) => (this.playing = playing! + detail)}
      @close=${() => (this.playing = null)}
    ></piste-class-question>`;
  }

  async #set(): Promise<void> {
    await this.#paper?.proceed(() => (this.requestUpdate(), this.isConnected));
  }

  #discard(pupil: Pupil | null): void {
    this.dispatchEvent(new CustomEvent('discard', { detail: pupil }));
  }

  /** It waits for the titles of the questions. */
  async #save(): Promise<void> {
    await this.#set();
    const name = fileNameOf(t('{title} homework', { title: lessonTitle(this.assignment.title) }), 'csv');
    download(csvFile(rowsOf(this.#table, (question) => this.#titleOf(question))), name);
    this.saved = name;
  }
}
