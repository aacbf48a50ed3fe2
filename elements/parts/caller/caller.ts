import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import {
  calledPartOf,
  courseOf,
  markOf,
  type Course,
  type Exercise,
  type Pace,
  type Round,
  type Said,
  type Side,
} from '../../../core/index.ts';
import { roleNameOf } from '../../formats/exercise-wording.ts';
import { lengthIn } from '../../formats/units.ts';
import { WordedElement } from '../../language/worded-element.ts';
import { t } from '../../language/words.ts';
import { changeSettings, settings, watchSettings } from '../../storage/settings.ts';
import { controls } from '../../theme/controls.ts';
import { chips, type Choice } from '../../theme/fields.ts';
import { icon } from '../../theme/icons.ts';
import { tokens } from '../../theme/tokens.ts';
import { canMix, cuesOf, hasCues, stepsOf, type Entry } from './legend.ts';
import { readRoom } from './room.ts';
import { screen } from './screen.ts';
import { Session } from './session.ts';
import { callerStyles } from './styles.ts';
import { Tones } from './tones.ts';
import { Voice } from './voice.ts';
import { ScreenLock } from './wake-lock.ts';
import { answerOf, leastLengthIn, PACE_LABELS, roughLengthIn, wordsOf } from './wording.ts';

/** For an exercise that gives no repetitions. */
const USUAL_ROUND: Round = { order: 'random', seconds: 60 };

function choiceOf<Value extends string>(
  label: string,
  labels: Record<Value, string>,
  value: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const choices = Object.entries(labels).map(([value, label]) => ({ value, label }) as Choice<Value>);
  return html`<div class="field">
    <span class="label" aria-hidden="true">${label}</span>${chips({ label, choices, pressed: [value], choose })}
  </div>`;
}

/**
 * Calls an exercise aloud. In one for two, it gives the partner's cues.
 *
 * @internal
 */
export class PisteCaller extends WordedElement {
  static override styles = [tokens, controls, callerStyles];

  @property({ attribute: false }) exercise: Exercise | undefined;
  @state() private pace: Pace = 'steady';
  @state() private signals = true;
  @state() private mixed = false;
  /** What is in the field, once it has been typed in, and whether it has been left or Start pressed since. */
  @state() private typed: { text: string; isFinal: boolean } | undefined;
  @state() private isOpen = false;
  @state() private session: Session | undefined;

  readonly #voice = new Voice(this);
  readonly #lock = new ScreenLock(() => this.requestUpdate());
  #tones = new Tones();
  #measured: { key: string; course: Course; side: Side } | undefined;
  #sample: AbortController | undefined;

  constructor() {
    super();
    watchSettings(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('visibilitychange', this.#visibility);
    addEventListener('pagehide', this.#stop);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('visibilitychange', this.#visibility);
    removeEventListener('pagehide', this.#stop);
    this.#stop();
  }

  #measure(exercise: Exercise): { course: Course; side: Side } {
    const { height, tempo, foilInHand: armed } = settings();
    const key = JSON.stringify([exercise.text, height, tempo, armed]);
    if (this.#measured?.key !== key) {
      const part = calledPartOf(exercise);
      const fencer = { height, tempo: exercise.settings.tempo ?? tempo, armed };
      this.#measured = { key, course: courseOf(part, fencer), side: part.side };
      this.#tones = new Tones();
    }
    return this.#measured;
  }

  /** Metres, or why there are none. */
  get #room(): number | string {
    const { room, units } = settings();
    return this.typed || room === null ? readRoom(this.typed?.text ?? '', units) : room;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('exercise') && changed.get('exercise')?.text !== this.exercise?.text) this.#stop();
  }

  protected override updated(): void {
    const dialog = this.renderRoot.querySelector('dialog');
    if (this.session && dialog && !dialog.open) dialog.showModal();
  }

  protected override render(): unknown {
    const { exercise } = this;
    if (!exercise) return nothing;
    if (!exercise.roles.right) return this.#renderForm(exercise, html`<p id="title">${t('Call it aloud')}</p>`);
    // Measuring plays every step, so it waits until a pair's caller is asked for.
    return html`<details @toggle=${({ target }: Event) => (this.isOpen = (target as HTMLDetailsElement).open)}>
      <summary id="title">${t('Call it aloud, with no partner')}</summary>
      ${this.isOpen ? this.#renderForm(exercise) : nothing}
    </details>`;
  }

  #renderForm(exercise: Exercise, title?: TemplateResult): TemplateResult {
    const { course, side } = this.#measure(exercise);
    const { session } = this;
    const voice = this.#voice;
    const { units, room, foilInHand, volume } = settings();
    const fault = this.#faultOf(course);
    const isFaulty = fault !== null && (this.typed?.isFinal ?? room !== null);
    return html`<div class="form" role="group" aria-labelledby="title">
        ${title ?? html`<p>${t('Your part: {role}. The voice calls your steps, and says what the other does.', { role: roleNameOf(exercise, side) })}</p>`}
        <div class="choices">
          <label class="field length">
            <span class="label">${units === 'm' ? t('Room length, m') : t('Room length, ft')}</span>
            <input
              class="input"
              inputmode="decimal"
              maxlength="30"
              aria-describedby="room"
              aria-invalid=${isFaulty}
              .value=${this.typed?.text ?? (room === null ? '' : lengthIn(units, room))}
              @input=${({ target }: Event) => (this.typed = { text: (target as HTMLInputElement).value, isFinal: false })}
              @change=${this.#keepRoom}
              @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && this.#keepRoom()}
            />
          </label>
          ${choiceOf(t('Foil'), { held: t('In hand'), none: t('None|no foil') }, foilInHand ? 'held' : 'none', (foil) => changeSettings({ foilInHand: foil === 'held' }))}
          ${choiceOf(t('Pace'), PACE_LABELS, this.pace, (pace) => (this.pace = pace))}
          ${!canMix(course) ? nothing : choiceOf(t('Steps|of footwork'), { written: t('In order'), mixed: t('Mixed|steps') }, this.mixed ? 'mixed' : 'written', (order) => (this.mixed = order === 'mixed'))}
          ${hasCues(course) ? nothing : choiceOf(t('Reaction cues'), { on: t('On|reaction cues'), off: t('Off|reaction cues') }, this.signals ? 'on' : 'off', (cues) => (this.signals = cues === 'on'))}
          ${voice.found ? choiceOf(t('Sound'), { voice: t('Voice'), tones: t('Tones') }, voice.prefersTones ? 'tones' : 'voice', this.#chooseSound) : nothing}
        </div>
        <p id="room" class="${isFaulty ? 'notice' : 'muted'}" role="status">
          ${isFaulty ? fault : fault ? t('It needs a room of {least} or more.', { least: leastLengthIn(units, course.needs) }) : this.#markIn(course, Number(this.#room))}
        </p>
        <button class="button primary start" @click=${() => this.#start(course)}>
          ${icon('sound')}${t('Start calling')}
        </button>
        ${volume ? nothing : html`<p class="notice">${t('The volume is off in Settings, so the calls will only be shown.')}</p>`}
        ${voice.found ? nothing : html`<p class="muted">${t('This browser has no English voice that works offline, so each call is a tone and a large word.')}</p>`}
        ${this.#legend(course)}
      </div>
      ${session ? screen({ session, mark: this.#markIn(session.course, session.calling.room), isSilent: !voice.speaks || !volume, mayDim: this.#lock.isRefused, stop: this.#stop }) : nothing}`;
  }

  #faultOf({ needs }: Course): string | null {
    const room = this.#room;
    if (typeof room === 'string') return room;
    if (room >= needs) return null;
    const { units, foilInHand } = settings();
    const [given, least] = [lengthIn(units, room), leastLengthIn(units, needs)];
    return foilInHand
      ? t('A room of {given} is too short: this exercise needs {least} with a foil in hand. It needs less with none.', {
          given,
          least,
        })
      : t('A room of {given} is too short: this exercise needs {least}.', { given, least });
  }

  #markIn(course: Course, room: number): string {
    const length = roughLengthIn(settings().units, markOf(course, room));
    return t('Your mark: rear heel {length} from the wall behind you.', { length });
  }

  /** The cues, and with tones every call, since those have to be learnt first. */
  #legend(course: Course): unknown {
    const entries = [...cuesOf(course, this.signals), ...(this.#voice.speaks ? [] : stepsOf(course))];
    const distinct = new Map(entries.map((entry) => [wordsOf(entry.said), entry]));
    const row = ([words, { said, answer }]: [string, Entry]) =>
      html`<li class=${answer ? 'cue' : 'step'}>
        <button class="button small" @click=${() => this.#hear(said)}>${icon('sound')}${words}</button>
        ${answer ? answerOf(answer) : nothing}
      </li>`;
    return distinct.size
      ? html`<ul class="legend" aria-label=${t('Calls to learn')}>
          ${[...distinct].map(row)}
        </ul>`
      : nothing;
  }

  #hear(said: Said): void {
    this.#sample?.abort();
    this.#sample = new AbortController();
    this.#voice.wake();
    void this.#voice.say(() => wordsOf(said), this.#tones.of(said), this.#sample.signal);
  }

  readonly #chooseSound = (sound: 'voice' | 'tones'): void => {
    this.#voice.prefersTones = sound === 'tones';
    this.requestUpdate();
  };

  #keepRoom(): void {
    const room = this.#room;
    if (typeof room === 'string') this.typed = { text: this.typed?.text ?? '', isFinal: true };
    else if (this.typed) {
      changeSettings({ room });
      this.typed = undefined;
    }
  }

  #start(course: Course): void {
    this.#keepRoom();
    if (this.#faultOf(course)) return this.renderRoot.querySelector('input')!.focus();
    this.#stop();
    const { schedule } = this.exercise!;
    const { pace, mixed } = this;
    const calling = {
      room: Number(this.#room),
      pace,
      mixed,
      signals: this.signals && !hasCues(course),
      seed: Date.now(),
    };
    const rounds = schedule.rounds.length ? schedule.rounds : [USUAL_ROUND];
    const out = { voice: this.#voice, tones: this.#tones, changed: this.#changed };
    this.session = new Session(course, { ...schedule, rounds }, calling, out);
    this.#lock.hold();
    this.session.resume();
    this.dispatchEvent(new Event('piste-calling', { bubbles: true, composed: true }));
  }

  readonly #changed = (): void => {
    if (this.session?.stage === 'over') this.#lock.release();
    this.requestUpdate();
  };

  readonly #stop = (): void => {
    const { session } = this;
    this.session = undefined;
    session?.pause();
    this.#sample?.abort();
    this.#lock.release();
    this.#voice.sleep();
    // Closing it gives the focus back to Start.
    this.renderRoot?.querySelector('dialog')?.close();
  };

  /** A hidden page's timers run late, and its calls would too. */
  readonly #visibility = (): void => {
    if (!this.session || this.session.stage === 'over') return;
    if (document.visibilityState === 'hidden') this.session.pause();
    else this.#lock.hold();
  };
}
