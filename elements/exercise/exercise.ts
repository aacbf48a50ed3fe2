import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { english, messageOf, msg, TICKS_PER_SECOND, type Exercise, type PhraseResult } from '../../core/index.ts';
import { Showings } from '../formats/exercise-showings.ts';
import { cueOf, unshownAt } from '../formats/exercise-wording.ts';
import { flag } from '../formats/flag.ts';
import { uncurl } from '../formats/host-text.ts';
import { labelled } from '../formats/labels.ts';
import { readCamera, readName, readTheme } from '../formats/view-names.ts';
import type { Theme } from '../formats/view-options.ts';
import { inWords } from '../formats/wording.ts';
import { WordedElement } from '../language/worded-element.ts';
import { say, t } from '../language/words.ts';
import { cameraMenuStyles } from '../parts/clip-player/camera-menu.ts';
import { unshown } from '../parts/exercise-editor/unshown.ts';
import { Playback } from '../playback/playback.ts';
import { playerStyles } from '../playback/styles.ts';
import { transportStyles } from '../playback/transport.ts';
import { viewportStyles } from '../playback/viewport.ts';
import { reducesMotion } from '../storage/settings.ts';
import { controls } from '../theme/controls.ts';
import { chips } from '../theme/fields.ts';
import { moveFocus } from '../theme/focus.ts';
import { icon } from '../theme/icons.ts';
import { canRender } from '../theme/print.ts';
import { tokens } from '../theme/tokens.ts';
import { branches, opening, schedule } from './branches.ts';
import { practicePanel, spokenOf } from './practice-panel.ts';
import { Practice } from './practice.ts';
import { Screen } from './screen.ts';
import { Source, type Reading } from './source.ts';
import { exerciseStyles } from './styles.ts';

const MODES = ['branches', 'practice'] as const;
const MODE_CHOICES = [
  labelled({ value: 'branches' }, msg('Watch|an exercise')),
  labelled({ value: 'practice' }, msg('Practise|an exercise')),
] as const;

/**
 * Plays an exercise: each of its branches, or all of them at random, stopping at the cue to ask what you do. The coach
 * is in black, and there is no referee.
 *
 * @fires piste-ready - A branch is on stage; `detail` is its result.
 * @fires piste-error - The exercise or an attribute is wrong, or a branch cannot be shown; `detail` is the Error.
 * @fires piste-change - The user changed the exercise; `detail` has its `text`, and whether that is `valid`.
 * @csspart stage - The picture, with what lies over it.
 * @csspart transport - The row of buttons.
 * @csspart panel - The words beside or under the picture.
 * @csspart branches - The list of branches.
 * @csspart choices - The answers to choose from.
 * @csspart schedule - The repetitions, sets and rests.
 * @csspart editor - The text and the menus of an editable exercise.
 * @csspart error - The message for an exercise that cannot be read.
 */
export class PisteExercise extends WordedElement {
  static override styles = [
    tokens,
    controls,
    playerStyles,
    viewportStyles,
    transportStyles,
    cameraMenuStyles,
    exerciseStyles,
  ];

  /** Its text, or the ID of one of `exercises`. Without it, the text inside the element is played. The user's edits set it. */
  @property() exercise: string | null = null;
  /** `branches` or `practice`. The first lists the branches to be played, and the second asks for each answer. */
  @property() mode = 'branches';
  /** Any text. The same seed gives everyone the same order. */
  @property() seed: string | number | null = null;
  /** Shows the text field and the menus. */
  @property({ type: Boolean, converter: flag }) editable = false;
  /** Plays the first branch once it is on screen, unless the reader has asked for reduced motion. */
  @property({ type: Boolean, converter: flag }) autoplay = false;
  /** `referee`, `top`, `behind-attacker`, `behind-defender`, `weapon`, `orbit` or `blades`. */
  @property() camera = 'referee';
  /** `dark` or `light`. */
  @property() theme = 'dark';

  /** @internal The repetition from which practice goes on when it is started. */
  @property({ attribute: false }) resume = 0;
  /** @internal The one repetition to ask, with none before or after it. */
  @property({ attribute: false }) only: number | null = null;
  /** @internal The page has the title as its heading. */
  @property({ attribute: false }) untitled = false;

  @state() private picked = 0;

  readonly #source = new Source(this);
  readonly #showings = new Showings(this);
  readonly #screen = new Screen(this, { moved: () => this.#seen(), reached: (played) => this.#reached(played) });
  readonly #rest = new Playback({
    moved: (from, to) => this.#restLeftAt(from) !== this.#restLeftAt(to) && this.requestUpdate(),
    changed: (state) => state === 'ended' && this.#next(),
  });

  #reading: Reading | undefined;
  /** The last that could be read. An editor keeps it on show while its text is wrong. */
  #exercise: Exercise | null = null;
  #practice: Practice | null = null;
  #typed: string | null = null;
  /** What is to become of the branch in hand once it has been found. */
  #wanted: 'shown' | 'played' | null = null;
  #view: { mode: (typeof MODES)[number]; theme: Theme; problems: Error[] } = {
    mode: 'branches',
    theme: 'dark',
    problems: [],
  };
  readonly #reported = new WeakSet<object>();
  #leads = false;

  /** What `simulate` returned for the branch on stage, or null if there is none. */
  get result(): PhraseResult | null {
    this.#read();
    this.#load(true);
    return (this.#exercise && this.#screen.shown?.result) ?? null;
  }

  get paused(): boolean {
    return this.#screen.paused;
  }

  async play(): Promise<void> {
    if (this.result) this.#screen.play();
  }

  pause(): void {
    this.#wanted &&= 'shown';
    this.#screen.pause();
  }

  get #branch(): number {
    return this.#practice?.repetition?.branch ?? this.picked;
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, uncurl(this, name, value));
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (['mode', 'theme', 'camera'].some((name) => changed.has(name))) this.#readView(changed);
    this.#read();
    if (['mode', 'seed', 'only'].some((name) => changed.has(name))) this.#reset();
    const { near, printing } = this.#screen.viewport;
    if (near) this.#showings.proceed(this.#branch);
    if (near || printing) this.#load(printing);
    for (const [n, { line }] of this.#exercise?.branches.entries() ?? []) {
      const showing = this.#showings.of(n);
      if (showing?.unmet.length)
        this.#report(showing, new Error([unshownAt(line), ...showing.unmet].map(english).join(' ')));
    }
  }

  protected override updated(): void {
    this.#screen.draw(this.#view.theme);
    if (this.#leads) moveFocus(this.renderRoot.querySelector<HTMLElement>('.lead'));
    this.#leads = false;
  }

  protected override render(): TemplateResult {
    const { editable } = this;
    const { text, exercise: current, problem } = this.#reading!;
    const exercise = this.#exercise;
    const problems = [...(problem && !editable ? [problem] : []), ...this.#view.problems];
    return html`<div class="layout ${editable ? 'editable' : ''} ${exercise && !current ? 'stale' : ''}">
      ${
        editable
          ? html`<piste-exercise-editor part="editor" .text=${text} @edit=${this.#edit}></piste-exercise-editor>`
          : nothing
      }
      <div class="player" ?hidden=${problem !== null && !editable}>${this.#renderScreen()}</div>
      <section class="panel" part="panel" ?hidden=${problem !== null && !editable}>
        ${exercise ? this.#renderPanel(exercise) : problem || editable ? nothing : this.#renderBlank()}
      </section>
      ${problems.map((error) => html`<p class="notice" part="error" role="alert">${icon('warning')}${say(messageOf(error))}</p>`)}
      <p class="spoken" role="status">${this.#practice ? spokenOf(this.#practice) : ''}</p>
    </div>`;
  }

  #renderBlank(): unknown {
    const given = this.exercise ?? this.textContent;
    return given.trim() ? nothing : html`<p class="muted">${t('There is no exercise here yet.')}</p>`;
  }

  #renderScreen(): TemplateResult {
    const { shown } = this.#screen;
    const branch = shown?.exercise.branches[this.#branch];
    const kept = this.#practice !== null && (this.#practice.isSecret || this.#practice.phase === 'ready');
    return this.#screen.render({
      description: !shown ? t('An empty piste.') : kept ? t('The exercise, up to its cue.') : inWords(shown.result),
      cue: branch && !kept && !this.#wanted ? cueOf(branch) : '',
    });
  }

  #renderPanel(exercise: Exercise): TemplateResult {
    const { title, notes, roles } = exercise;
    const practice = this.#practice;
    const modes = chips({
      label: t('Mode'),
      choices: MODE_CHOICES,
      pressed: [this.#view.mode],
      choose: (mode) => (this.mode = mode),
    });
    const showings = this.editable ? null : this.#showings;
    return html`<header>
        ${title && !this.untitled ? html`<p class="title">${title}</p>` : nothing}
        ${roles.right && this.only === null ? modes : nothing}
      </header>
      ${
        practice
          ? this.#renderPractice(practice)
          : html`${opening(exercise)} ${branches({ exercise, showings, current: this.picked, pick: this.#pick })}
            ${schedule(exercise)} ${notes.map((note) => html`<p class="muted">${note}</p>`)}`
      }
      ${practice ? nothing : html`<piste-caller .exercise=${exercise} @piste-calling=${this.pause}></piste-caller>`}`;
  }

  #renderPractice(practice: Practice): TemplateResult {
    const branch = this.#branch;
    return html`${practicePanel({
      practice,
      resumes: practice.questions.some((n) => n < this.resume) && practice.questions.some((n) => n >= this.resume),
      single: this.only !== null,
      rest: this.#restLeftAt(this.#rest.tick),
      start: (all) => this.#start(all),
      answer: (choice) => this.#answer(choice),
      next: () => (this.#showStage(), this.#next()),
    })}
    ${practice.repetition && !practice.isSecret ? unshown(practice.exercise.branches[branch]!, this.#showings.of(branch)) : nothing}`;
  }

  #readView(changed: PropertyValues): void {
    const problems: Error[] = [];
    const or = <Value>(usual: Value, text: string | null, read: (text: string) => Value): Value => {
      try {
        return text?.trim() ? read(text) : usual;
      } catch (error) {
        problems.push(error as Error);
        this.#send('piste-error', error);
        return usual;
      }
    };
    const camera = or('referee', this.camera, readCamera);
    if (changed.has('camera')) this.#screen.camera = camera;
    const mode = or('branches', this.mode, (text) => readName('mode', MODES, text.replace(/ise$/i, 'ice')));
    this.#view = { mode, theme: or('dark', this.theme, readTheme), problems };
  }

  #read(): void {
    const typed = this.exercise !== null && this.exercise === this.#typed;
    const reading = this.#source.read(this.exercise, typed);
    if (reading === this.#reading) return;
    const isTranslation = reading.id !== undefined && reading.id === this.#reading?.id;
    this.#reading = reading;
    if (isTranslation && reading.exercise) return this.#reword(reading.exercise);
    if (reading.problem) this.#send('piste-error', reading.problem);
    if (!reading.exercise && typed) return;
    const before = this.#exercise?.branches ?? [];
    this.#showings.exercise = this.#exercise = reading.exercise;
    if (!reading.exercise) this.#screen.pause();
    // An editor shows the branch that has just been written.
    const wordsOf = (branch?: Exercise['branches'][number]) =>
      [branch?.heading, branch?.answer.map(({ words }) => words)].join();
    const all = reading.exercise?.branches ?? [];
    const written = all.findIndex((branch, n) => wordsOf(branch) !== wordsOf(before[n]));
    this.picked = !typed ? 0 : written >= 0 ? written : Math.min(this.picked, all.length - 1);
    this.#reset();
    if ((typed || this.autoplay) && !this.#practice && !reducesMotion()) this.#wanted = 'played';
  }

  /** The branches are the same, so whatever is being played or practised goes on. */
  #reword(exercise: Exercise): void {
    this.#showings.exercise = this.#exercise = exercise;
    for (const holder of [this.#practice, this.#screen.shown]) if (holder) holder.exercise = exercise;
  }

  #reset(): void {
    const exercise = this.#exercise;
    const practised = exercise?.roles.right && (this.#view.mode === 'practice' || this.only !== null);
    this.#practice = practised ? new Practice(exercise, this.seed ?? Math.random()) : null;
    // Once homework is all answered, going again is practice, and the order must not be one that can be learnt.
    if (this.resume > (this.#practice?.questions.at(-1) ?? Infinity))
      this.#practice = new Practice(exercise!, Math.random());
    this.#rest.pause();
    this.#screen.pause();
    this.#wanted = this.#wanted === 'played' && !practised ? 'played' : 'shown';
  }

  /** Puts the branch in hand on stage if it has been found, or if it is wanted `now`. */
  #load(now: boolean): void {
    const [wanted, exercise, practice] = [this.#wanted, this.#exercise, this.#practice];
    const showing = wanted && (now ? this.#showings.finish(this.#branch) : this.#showings.of(this.#branch));
    if (!showing || !exercise) return;
    this.#wanted = null;
    const isNew = showing !== this.#screen.shown?.showing;
    this.#screen.load(exercise, showing, practice?.isSecret ?? false);
    if (wanted === 'played') this.#screen.play();
    if (isNew) this.#send('piste-ready', this.#screen.shown!.result);
    this.requestUpdate();
  }

  #want(): void {
    this.#screen.pause();
    this.#wanted = 'played';
    this.requestUpdate();
  }

  #seen(): void {
    const { visible, printing } = this.#screen.viewport;
    this.#rest.setVisible(visible);
    this.requestUpdate();
    if (!printing) return;
    if (canRender()) return this.performUpdate();
    this.#load(true);
    this.#screen.draw(this.#view.theme);
  }

  readonly #pick = (branch: number): void => {
    this.picked = branch;
    this.#showStage();
    this.#want();
  };

  /** On a phone, the button that was pressed may be a screen below the picture. The keyboard's place comes first. */
  #showStage(): void {
    this.renderRoot.querySelector('.stage')?.scrollIntoView({ block: 'nearest' });
    moveFocus(this.shadowRoot!.activeElement as HTMLElement | null);
  }

  #start(all: boolean): void {
    const { phase, repetitions, questions } = this.#practice!;
    // With no seed, each run has an order of its own.
    if (phase === 'over') this.#reset();
    const single = this.only !== null && repetitions[this.only] ? [this.only] : undefined;
    this.#practice!.start(single ?? (all ? [...repetitions.keys()] : questions), phase === 'ready' ? this.resume : 0);
    this.#screen.loop = false;
    this.#leads = true;
    this.#showStage();
    this.#want();
  }

  #reached(played: boolean): void {
    const practice = this.#practice;
    if (practice?.phase !== 'playing' || this.#wanted) return;
    if (practice.isSecret) practice.reachCue();
    else if (played) this.#next();
    this.requestUpdate();
  }

  #answer(choice: number): void {
    const answer = this.#practice!.answer(choice);
    if (!answer) return;
    this.#send('piste-exercise-answer', answer);
    this.#screen.reveal();
    this.#leads = true;
    this.requestUpdate();
  }

  #next(): void {
    const practice = this.#practice!;
    this.#rest.pause();
    practice.next();
    this.#leads = this.renderRoot.querySelector('.panel')!.matches(':focus-within');
    this.requestUpdate();
    if (practice.phase === 'playing') return this.#want();
    this.#screen.pause();
    if (practice.phase === 'over') return this.#send('piste-exercise-end', practice.score);
    this.#rest.load(practice.exercise.schedule.rest * TICKS_PER_SECOND);
    this.#rest.play();
  }

  #restLeftAt(tick: number): number {
    return Math.ceil((this.#exercise?.schedule.rest ?? 0) - tick / TICKS_PER_SECOND);
  }

  #edit({ detail: text }: CustomEvent<string>): void {
    this.exercise = this.#typed = text;
    this.#read();
    this.#send('piste-change', { text, valid: this.#reading!.exercise !== null });
  }

  #report(cause: object, error: Error): void {
    if (!this.#reported.has(cause)) this.#send('piste-error', error);
    this.#reported.add(cause);
  }

  #send(type: `piste-${string}`, detail: unknown): void {
    queueMicrotask(() => this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })));
  }
}
