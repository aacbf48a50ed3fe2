import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { counterSeconds, messageOf, type Call } from '../../core/index.ts';
import { uncurl } from '../formats/host-text.ts';
import { readTheme } from '../formats/view-names.ts';
import type { Theme } from '../formats/view-options.ts';
import { WordedElement } from '../language/worded-element.ts';
import { say, t, translated } from '../language/words.ts';
import type { Linker } from '../parts/catalogue/links.ts';
import { techniqueById } from '../parts/catalogue/lookup.ts';
import type { Showing } from '../parts/clip-player/clip-player.ts';
import { callStyles } from '../playback/call-panel.ts';
import { isTyping } from '../playback/shortcuts.ts';
import { Soundtrack } from '../playback/soundtrack.ts';
import { playerStyles } from '../playback/styles.ts';
import { drills } from '../storage/drills.ts';
import { reducesMotion, watchSettings } from '../storage/settings.ts';
import { watch } from '../storage/watch.ts';
import { controls } from '../theme/controls.ts';
import { iconButton } from '../theme/fields.ts';
import { moveFocus } from '../theme/focus.ts';
import { icon } from '../theme/icons.ts';
import { isSecondPress } from '../theme/second-press.ts';
import { tokens } from '../theme/tokens.ts';
import { vars } from '../theme/vars.ts';
import type { AnswerRecord } from './answers.ts';
import { BuildRound } from './build-round.ts';
import { CallRound } from './call-round.ts';
import { closingCard, openingCard } from './cards.ts';
import { CounterRound } from './counter-round.ts';
import { examResults, WatchingAgain } from './exam-results.ts';
import { ExamRound } from './exam-round.ts';
import { examStyles } from './exam-styles.ts';
import { IdentifyRound } from './identify-round.ts';
import { ABOUT, kindIcon } from './kinds.ts';
import { readDrillOptions, type DrillOptions } from './options.ts';
import type { Asked } from './paper.ts';
import type { RoundHost, Round } from './round.ts';
import { Run, type Answer } from './run.ts';
import { drillStyles } from './styles.ts';

const BRIEFING = ['kind', 'techniques', 'rounds', 'seed', 'reading', 'phrases', 'opening', 'onlyQuestion'] as const;

/**
 * A drill: a run of questions, whose answers go into the user's Leitner boxes.
 *
 * @slot away - Links beside Start and Again, and under an error.
 * @fires piste-ready - The drill is ready to start.
 * @fires piste-error - An attribute is wrong; `detail` is the Error.
 * @fires piste-call - A phrase whose call is no longer a secret has reached it; `detail` is the call.
 * @fires piste-finish - The last round is over; `detail` is `{ kind, score, rounds }`, where `rounds` counts those that were marked.
 * @csspart stage - The picture, with what lies over it.
 * @csspart panel - The question and its answers.
 * @csspart error - The message for a wrong attribute.
 */
export class PisteDrill extends WordedElement {
  static override styles = [tokens, controls, playerStyles, callStyles, drillStyles, examStyles];

  /** `identify`, `counter`, `call`, `build`, `exam` for Call It with one viewing, or `review` for whatever is due. */
  @property() kind = 'identify';
  /** IDs or names, with commas between. Only these are asked about. */
  @property() techniques = '';
  /** From 1 to 100. */
  @property() rounds: string | number | null = null;
  /** Any text. The same seed gives everyone the same questions. */
  @property() seed: string | number | null = null;
  /** `book` or `practice`: the reading that marks the answers. Left out, it is the user's setting. */
  @property() reading: string | null = null;
  /** Phrases of your own to call, as notation or accounts: a list, or one text with `|` between them. They come first. */
  @property({ hasChanged: (now, before) => JSON.stringify(now) !== JSON.stringify(before) })
  phrases: string | readonly string[] | null = null;
  /** Goes straight to the first question, unless that would start a clock or use up a viewing, or motion is reduced. */
  @property({ type: Boolean }) autostart = false;
  /** `dark` or `light`. */
  @property() theme = 'dark';
  /** Turns the names of techniques into links to pages. */
  @property({ attribute: false }) linker: Linker | null = null;
  /** @internal The card that the first round asks. */
  @property({ attribute: false }) opening = '';

  /** @internal The index of the one question of a seeded drill to go over with a class. It has no clock, and nothing is recorded. */
  @property({ attribute: false }) onlyQuestion: number | null = null;
  /** @internal The answers of a seeded run that was left half way, as the `answered` event gave them. Only a lesson gives a list. */
  @property({ attribute: false }) resume: readonly AnswerRecord[] | null = null;

  @state() private problem: Error | null = null;
  @state() private timed = true;

  readonly #soundtrack = new Soundtrack(this);
  #options: DrillOptions | null = null;
  #theme: Theme = 'dark';
  #run: Run | null = null;
  #turn: { index: number; question: Asked; round: Round; serial: number } | null = null;
  #serial = 0;
  #shown: { key: string; showing: Showing } | null = null;
  #wantsFocus = false;

  readonly #hostOf = (run: Run): RoundHost => ({
    get casting() {
      return run.casting;
    },
    reading: run.reading,
    settle: (answered, mark) => {
      const { index, question } = this.#turn!;
      if (run.answers.length === index)
        this.dispatchEvent(new CustomEvent('answered', { detail: run.settle(question, answered, mark) }));
      this.#changed('focus');
    },
    changed: (focus) => this.#changed(focus),
    named: (technique) => {
      const name = translated(techniqueById(technique).name);
      // A run is not kept, so a lesson that is opened in the middle of one gets a tab of its own.
      const target = this.#turn ? '_blank' : nothing;
      return this.linker
        ? html`<a href=${this.linker({ view: 'learn', technique })} target=${target}>${name}</a>`
        : html`<strong>${name}</strong>`;
    },
    next: this.#next,
    nextButton: () =>
      html`<button class="button primary next" data-lead aria-describedby="verdict" @click=${this.#next}>
        ${run.isOver ? t('Finish') : t('Next')}${icon('next')}
      </button>`,
  });

  constructor() {
    super();
    watchSettings(this);
    watch(this, drills.store);
    this.addEventListener('keydown', (event) => this.#key(event));
  }

  /** Puts the keyboard on the question, or on the button that comes next. */
  override focus(options?: FocusOptions): void {
    this.#lead?.focus(options);
  }

  #changed(focus?: 'focus'): void {
    this.#wantsFocus ||= Boolean(focus);
    this.requestUpdate();
  }

  get #lead(): HTMLElement | undefined {
    return [...(this.shadowRoot?.querySelectorAll<HTMLElement>('[data-lead]') ?? [])].at(-1);
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, uncurl(this, name, value));
  }

  protected override willUpdate(changed: PropertyValues): void {
    const isBriefed = BRIEFING.some((name) => changed.has(name));
    if (isBriefed || (changed.has('theme') && this.problem)) this.#readBrief();
    else if (changed.has('theme')) this.#attempt(() => (this.#theme = readTheme(this.theme || 'dark')));
  }

  protected override updated(): void {
    if (this.#wantsFocus) void this.#leadOn();
    this.#wantsFocus = false;
  }

  async #leadOn(): Promise<void> {
    // The panel cannot take the focus until the clip player has given it a place.
    await this.renderRoot.querySelector('piste-clip-player')?.updateComplete;
    // A round that ends by itself must not take the keyboard from elsewhere on the page.
    const { activeElement, body } = this.ownerDocument;
    if (activeElement !== body && !this.matches(':focus-within')) return;
    this.focus({ preventScroll: true });
    // On a phone the picture and its answers only just fit. The page moves for a press, never for the clock.
    const answers = this.renderRoot.querySelector('.options');
    // Beside the answers, the clock or the controls may reach lower than they do.
    const bottom = answers ? this.getBoundingClientRect().bottom : 0;
    const isAstray = this.getBoundingClientRect().top < 0 || bottom > innerHeight;
    if (!this.matches(':focus-within') || !navigator.userActivation?.isActive) return;
    // At once, though a host page scrolls smoothly, and past any notice above the bar.
    if (isAstray) this.renderRoot.querySelector('.bar')?.scrollIntoView({ behavior: 'instant' });
    moveFocus(this.#lead);
  }

  protected override render(): TemplateResult {
    const options = this.#options;
    const run = this.#run;
    if (this.problem || !options)
      return html`<p class="notice" part="error" role="alert">
          ${icon('warning')}${this.problem && say(messageOf(this.problem))}
        </p>
        <slot name="away"></slot>`;
    const opening = {
      timed: this.timed,
      setTimed: (timed: boolean) => (this.timed = timed),
      start: this.#start,
      inLesson: this.resume !== null,
    };
    const closing = (over: Run) =>
      closingCard(
        over,
        this.#hostOf(over),
        this.#start,
        options.kind === 'exam' ? examResults(over.answers, this.#watch) : null,
      );
    return html`<piste-storage-notice></piste-storage-notice>${run ? this.#renderBar(run) : nothing}
      ${!run ? openingCard(options, opening) : this.#turn ? this.#renderTurn() : closing(run)}`;
  }

  #renderBar({ options, rounds, answers, isOver }: Run): TemplateResult {
    const index = this.#turn?.index ?? rounds;
    const { on, toggle } = this.#soundtrack;
    const kind = (options.kind === 'review' && this.#turn?.question.kind) || options.kind;
    const markAt = (at: number) => (kind === 'exam' && !isOver ? 'unmarked' : answers[at]!.mark);
    return html`<div class="bar">
      <h2 class="label">${kindIcon(kind)}${ABOUT[kind].title}</h2>
      <div class="pips drawing" aria-hidden="true" ${vars({ rounds })}>
        ${Array.from({ length: rounds }, (_, at) => {
          // The round in hand is not marked, which would give its outcome away before it is fenced.
          const mark = at === index ? 'now' : at < answers.length ? markAt(at) : nothing;
          return html`<span data-mark=${mark}></span>`;
        })}
      </div>
      <span class="label count"
        >${t('{number} of {total}', { number: Math.min(index + 1, rounds), total: rounds })}</span
      >
      ${iconButton(on ? 'sound' : 'muted', on ? t('Turn the sound off') : t('Turn the sound on'), toggle)}
    </div>`;
  }

  #renderTurn(): TemplateResult {
    const { round, serial } = this.#turn!;
    const scene = `${serial} ${round.scene}`;
    const key = `${scene} ${this.language} ${JSON.stringify(this.#run!.casting)}`;
    if (this.#shown?.key !== key) this.#shown = { key, showing: { ...round.showing(), scene } };
    return html`<piste-clip-player
      exportparts="stage, hud, lamps, banner, transport, timeline"
      theme=${this.#theme}
      .soundtrack=${this.#soundtrack}
      .showing=${this.#shown.showing}
      @called=${this.#called}
      @expired=${() => round.expired?.()}
    >
      <div class="panel" part="panel">${round.render()}</div>
    </piste-clip-player>`;
  }

  #send(type: `piste-${string}`, detail: unknown): void {
    const event = new CustomEvent(type, { detail, bubbles: true, composed: true });
    void this.updateComplete.then(() => this.dispatchEvent(event));
  }

  #attempt(work: () => void): void {
    try {
      work();
      this.problem = null;
    } catch (error) {
      this.problem = error instanceof Error ? error : new Error(String(error));
      this.#send('piste-error', this.problem);
    }
  }

  #readBrief(): void {
    this.#run = this.#turn = this.#shown = null;
    this.#attempt(() => {
      this.#theme = readTheme(this.theme || 'dark');
      const { opening, onlyQuestion } = this;
      const { kind, rounds } = (this.#options = { ...readDrillOptions(this), opening, onlyQuestion });
      this.#send('piste-ready', { kind, rounds });
    });
    const waits = this.problem || reducesMotion() || ['counter', 'review', 'exam'].includes(this.#options!.kind);
    if (this.autostart && !waits) this.#start();
    // The user has not asked for this, so the keyboard stays where it is.
    this.#wantsFocus = false;
  }

  readonly #start = (): void => {
    const [asked, answered] = [this.#options!, this.resume ?? []];
    // Homework that is done is practised on other questions.
    const options =
      answered.length && answered.length >= asked.rounds ? { ...asked, seed: String(Math.random()) } : asked;
    const timed = this.timed && this.onlyQuestion === null;
    this.#attempt(() => (this.#run = Run.resuming(options, timed, this.#run ? [] : answered)));
    if (!this.problem) this.#next();
  };

  readonly #next = (): void => {
    const run = this.#run!;
    this.#turn = this.#shown = null;
    this.#changed('focus');
    if (run.isOver) return this.#send('piste-finish', { kind: run.options.kind, score: run.score, rounds: run.marked });
    this.#attempt(() => {
      const question = run.ask();
      this.#turn = {
        index: run.answers.length,
        question,
        round: this.#roundFor(question, run),
        serial: this.#serial++,
      };
    });
  };

  readonly #watch = (answer: Answer): void => {
    const { index, question } = answer;
    const back = async (): Promise<void> => {
      this.#turn = this.#shown = null;
      this.#changed();
      await this.updateComplete;
      moveFocus(this.renderRoot.querySelector<HTMLElement>(`[data-phrase="${index}"]`) ?? undefined);
    };
    const round = new WatchingAgain(answer, this.#hostOf(this.#run!), back);
    this.#turn = { index, question, round, serial: this.#serial++ };
    this.#changed('focus');
  };

  #roundFor(question: Asked, run: Run): Round {
    const { timed, answers } = run;
    const host = this.#hostOf(run);
    if (question.kind === 'identify') return new IdentifyRound(question, host);
    if (question.kind === 'call') return new (run.options.kind === 'exam' ? ExamRound : CallRound)(question, host);
    if (question.kind === 'build') return new BuildRound(question, host);
    const round = answers.filter((answer) => answer.question.kind === 'counter').length;
    return new CounterRound(question, host, timed ? counterSeconds(round) : undefined);
  }

  #called({ detail }: CustomEvent<Call>): void {
    this.#turn?.round.called?.();
    this.#send('piste-call', detail);
  }

  #key(event: KeyboardEvent): void {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    if (event.code === 'Backspace') return this.#turn?.round.undo?.();
    const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1];
    const option = this.renderRoot.querySelectorAll<HTMLElement>('.option')[Number(digit) - 1];
    if (!option) return;
    event.preventDefault();
    if (!isSecondPress(event, option)) option.click();
  }
}
