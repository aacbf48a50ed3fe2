import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import {
  endAt,
  msg,
  nextTagId,
  REFEREE_ACTIONS,
  scoreAt,
  tagTime,
  withEndsChanged,
  withTag,
  type Message,
  type Scorer,
  type Tag,
} from '../../core/index.ts';
import { labels } from '../formats/labels.ts';
import type { Review, VideoMark } from '../formats/review.ts';
import { WordedElement } from '../language/worded-element.ts';
import { say, t } from '../language/words.ts';
import { keyPlayers } from '../playback/key-players.ts';
import { isTyping, pressesButton } from '../playback/shortcuts.ts';
import { watchKeyboard } from '../storage/keyboard.ts';
import { changeReview, reviews, savedReview } from '../storage/reviews.ts';
import { watchSettings } from '../storage/settings.ts';
import { watch } from '../storage/watch.ts';
import { iconButton } from '../theme/fields.ts';
import { icon } from '../theme/icons.ts';
import { SECOND_PRESS_MS } from '../theme/second-press.ts';
import { deskStyles } from './desk-styles.ts';
import { Edits } from './edits.ts';
import { actionQuestion, actionSearch, SCORER_KEYS, scorerRow, scorersFrom, zoneQuestion, zonesFrom } from './pad.ts';
import type { Screen } from './screen.ts';
import { baseStyles } from './styles.ts';
import { tagList } from './tag-list.ts';
import { $openFiles, fileOf } from './video-file.ts';
import { awardOf, clockOf, detailsOf, scoreOf } from './wording.ts';

/** A live bout that is taken up again after longer than this goes on a minute after its last tag. */
const LONGEST_BREAK_SECONDS = 1800;

const PROMPTS = labels({
  action: msg('Which action?'),
  search: msg('Which action?'),
  zone: msg('Where?|on the piste'),
});

/** One bout: its video, the buttons that tag it, and its tags. */
export class Desk extends WordedElement {
  static override styles = [baseStyles, deskStyles];

  /** It does not change: another bout gets another desk. */
  @property() key = '';
  @property() theme = 'dark';

  /** The tag that has just been made, and what is being asked of it. */
  @state() private asking: { id: number; question: keyof typeof PROMPTS; resumes: boolean } | null = null;
  @state() private query = '';
  /** The ID of the tag that is open in full. */
  @state() private opened: number | null = null;
  /** What a screen reader is told. It is worded at each update, in the language of that. */
  @state() private said = (): string => '';
  @state() private refusal: Message | null = null;

  #edits!: Edits;
  #lastPress: { scorer: Scorer | null; at: number } | undefined;
  /** The button that has the focus only because it was clicked. Space still plays, as it did before the click. */
  #clicked: EventTarget | undefined;

  constructor() {
    super();
    watch(this, reviews.store, $openFiles);
    watchSettings(this);
    watchKeyboard(this);
    this.addController({ hostConnected: () => keyPlayers.add(this), hostDisconnected: () => keyPlayers.delete(this) });
    this.addEventListener('keydown', (event) => this.#press(event));
    this.addEventListener('click', (event) => {
      this.#clicked = event.detail ? event.composedPath().find((node) => node instanceof HTMLButtonElement) : undefined;
    });
  }

  get #review(): Review {
    return savedReview(this.key)!;
  }

  get #screen(): Screen | null {
    return this.renderRoot.querySelector<Screen>('piste-review-screen');
  }

  /** With no video on show, the score and the ends are those after the last tag. */
  get #playhead(): number {
    return this.#screen ? tagTime(this.#screen.time) : Infinity;
  }

  get #canTag(): boolean {
    return !this.#review.video || Boolean(fileOf(this.#review.video));
  }

  #tagOf(id: number | null | undefined): Tag | undefined {
    return this.#review.tags.find((tag) => tag.id === id);
  }

  /** On a phone the video and the buttons then fill the screen together. */
  reveal(block: ScrollLogicalPosition): void {
    this.renderRoot.querySelector('.desk')!.scrollIntoView({ block });
    this.focus({ preventScroll: true });
  }

  pause(): void {
    this.#screen?.pause();
  }

  /** Puts the focus where the keys act, and where Enter and Space press nothing. */
  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector<HTMLElement>('.pad')?.focus(options);
  }

  /** Carries out a shortcut, unless the key belongs to the field or the button that has the focus. */
  #press(event: KeyboardEvent): void {
    const [target] = event.composedPath() as Element[];
    if (event.key === 'Tab') this.#clicked = undefined;
    if (event.defaultPrevented || event.altKey) return;
    const isInField = isTyping(event) && !target!.matches('[type=range]');
    if (isInField ? event.key !== 'Escape' : pressesButton(event) && target !== this.#clicked) return;
    const isChord = event.ctrlKey || event.metaKey;
    const act = isChord ? this.#chordOf(event) : this.#shortcutOf(event);
    if (!act && (isChord || !this.#screen?.press(event))) return;
    event.preventDefault();
    if (!event.repeat) act?.();
  }

  #chordOf({ key, shiftKey }: KeyboardEvent): (() => void) | undefined {
    return key.toLowerCase() === 'z' ? () => this.#step(shiftKey ? 'redo' : 'undo') : undefined;
  }

  #shortcutOf(event: KeyboardEvent): (() => void) | undefined {
    const { code, key, shiftKey } = event;
    const { asking } = this;
    if (code === 'KeyU') return () => this.#step(shiftKey ? 'redo' : 'undo');
    if (key === 'Escape' && (asking || this.opened !== null)) return () => this.#finish();
    if (this.opened !== null || !this.#canTag) return undefined;
    if (code === 'KeyE') return () => this.#changeEnds();
    const place = (SCORER_KEYS as readonly string[]).indexOf(code);
    if (place >= 0) return () => this.#tag(scorersFrom(endAt(this.#review, this.#playhead))[place]!);
    const tag = this.#tagOf(asking?.id);
    if (!asking || !tag) return undefined;
    if (key === 'Enter' && (event.composedPath()[0] as Element).matches('.pad, .picture')) return () => this.#finish();
    const digit = Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]);
    if (asking.question === 'zone') {
      const zone = zonesFrom(endAt(this.#review, tag.time))[digit - 1];
      return zone && (() => this.#answer({ zone }));
    }
    if (digit === 0) return () => this.#ask('zone');
    const action = REFEREE_ACTIONS[digit - 1];
    if (action) return () => this.#answer({ action });
    return digit === 9 || key === '/' ? () => this.#ask('search') : undefined;
  }

  protected override shouldUpdate(): boolean {
    return savedReview(this.key) !== undefined;
  }

  protected override willUpdate(): void {
    this.#edits ??= new Edits(this.key);
    if (this.asking && !this.#tagOf(this.asking.id)) this.asking = null;
    if (this.opened !== null && !this.#tagOf(this.opened)) this.opened = null;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('asking') && this.asking?.question === 'search')
      this.renderRoot.querySelector<HTMLElement>('.finder input')!.focus();
  }

  protected override render(): TemplateResult {
    const review = this.#review;
    const opened = this.#tagOf(this.opened);
    return html`<div class="desk picture ${review.video ? 'filmed' : ''} ${opened ? 'editing' : ''}">
        ${review.video ? this.#renderVideo(review.video) : nothing}
        <div class="pad" part="pad" tabindex="-1" role="group" aria-label=${t('Tagging')}>
          ${opened ? this.#renderEditor(opened) : this.#renderPad()}
        </div>
      </div>
      <p class="spoken" role="status">${this.said()}</p>
      ${tagList(review, this.opened, {
        open: (tag) => this.#open(tag),
        unchange: (time) => this.#edits.make((now) => withEndsChanged(now, time)),
      })}
      ${review.video ? nothing : this.#renderRequest(undefined)}`;
  }

  #renderRequest(wanted: VideoMark | undefined): TemplateResult {
    const opened = async ({ detail: video }: CustomEvent<VideoMark>): Promise<void> => {
      if (JSON.stringify(video) !== JSON.stringify(wanted)) changeReview(this.key, (now) => ({ ...now, video }));
      await this.updateComplete;
      this.focus({ preventScroll: true });
    };
    return html`<piste-review-file
      class=${wanted ? 'video' : 'later'}
      .wanted=${wanted}
      .isOptional=${!wanted}
      label=${wanted ? '' : t('Add a video')}
      @opened=${opened}
    ></piste-review-file>`;
  }

  #renderVideo(video: VideoMark): TemplateResult {
    const file = fileOf(video);
    if (!file) return this.#renderRequest(video);
    return html`<piste-review-screen
      class="video"
      part="video"
      .file=${file}
      .seconds=${video.seconds}
      .tags=${this.#review.tags}
      .start=${this.#review.tags.at(-1)?.time ?? 0}
      @moved=${() => this.requestUpdate()}
    ></piste-review-screen>`;
  }

  #renderPad(): TemplateResult {
    const review = this.#review;
    const tag = this.#tagOf(this.asking?.id);
    const time = Math.max(this.#playhead, tag?.time ?? 0);
    const press = this.#canTag ? (scorer: Scorer | null) => this.#tag(scorer) : null;
    return html`${this.refusal ? html`<p class="notice" role="alert">${icon('warning')}${say(this.refusal)}</p>` : nothing}
      <div class="question">${tag ? this.#renderQuestion(tag) : this.#renderRest(time)}</div>
      ${scorerRow(review, endAt(review, time), scoreAt(review.tags, time), press)}`;
  }

  #undoButton(direction: 'undo' | 'redo'): TemplateResult {
    const [label, can] = direction === 'undo' ? [t('Undo'), this.#edits.canUndo] : [t('Redo'), this.#edits.canRedo];
    return iconButton(direction, label, () => this.#step(direction), { disabled: !can });
  }

  #renderQuestion(tag: Tag): TemplateResult {
    const { question } = this.asking!;
    const choose = (action: string) => this.#answer({ action });
    const other = question === 'action' ? 'zone' : 'action';
    return html`<div class="head">
        ${this.#undoButton('undo')}
        <h3>${PROMPTS[question]} <span class="muted">${awardOf(this.#review, tag)}</span></h3>
        ${keyed(other, html`<button class="button quiet" @click=${() => this.#ask(other)}>${other === 'zone' ? t('Skip|a question of a tag') : t('Back|to a question of a tag')}</button>`)}
        <button class="button" @click=${this.#finish}>${t('Done|with a tag')}</button>
      </div>
      ${question === 'action' ? actionQuestion(tag, choose, () => this.#ask('search')) : nothing}
      ${question === 'search' ? actionSearch(this.#review, this.query, (query) => (this.query = query), choose) : nothing}
      ${question === 'zone' ? zoneQuestion(tag, endAt(this.#review, tag.time), (zone) => this.#answer({ zone })) : nothing}`;
  }

  #renderRest(time: number): TemplateResult {
    const review = this.#review;
    const last = review.tags.findLast((tag) => tag.time <= time);
    const advice = !this.#canTag
      ? t('Your tags are safe. Choose the video to add more.')
      : review.tags.length
        ? t('At the next halt, press who scored.')
        : t('At each halt, press who scored. If the names are the wrong way round, change ends first.');
    return html`<div class="head">
        ${this.#undoButton('undo')} ${this.#undoButton('redo')}
        <span class="state label">${review.video ? nothing : t('Live|a bout with no video')}</span>
        <button class="button" ?disabled=${!this.#canTag} @click=${this.#changeEnds}>${t('Change ends')}</button>
      </div>
      <div class="rest">
        <p class="muted">${advice}</p>
        ${
          last
            ? html`<p>
                  <strong>${awardOf(review, last)}</strong> <span class="clock">${clockOf(last.time)}</span><br />
                  <span class="muted">${detailsOf(last)}</span>
                </p>
                <button class="button quiet" @click=${() => this.#open(last)}>${t('Edit, note or dispute it')}</button>`
            : nothing
        }
      </div>`;
  }

  #renderEditor(tag: Tag): unknown {
    return keyed(
      tag.id,
      html`<piste-review-tag
        theme=${this.theme}
        .review=${this.#review}
        .tag=${tag}
        .edits=${this.#edits}
        .screen=${this.#screen}
        @done=${this.#finish}
        >${this.#undoButton('undo')}</piste-review-tag
      >`,
    );
  }

  /** The time of the video, or of the live bout's clock, which the first tag starts. */
  #now(): number {
    if (this.#screen) return this.#playhead;
    const { started, tags, changes } = this.#review;
    const last = Math.max(tags.at(-1)?.time ?? 0, changes.at(-1) ?? 0);
    const time = (Date.now() - (started ?? 0)) / 1000;
    if (tags.length && time > last - 1 && time < last + LONGEST_BREAK_SECONDS) return tagTime(Math.max(time, last));
    const next = tags.length ? last + 60 : 0;
    changeReview(this.key, (now) => ({ ...now, started: Date.now() - next * 1000 }));
    return tagTime(next);
  }

  #tag(scorer: Scorer | null): void {
    const [last, at] = [this.#lastPress, performance.now()];
    if (this.asking?.question === 'action' && last?.scorer === scorer && at - last.at < SECOND_PRESS_MS) return;
    this.refusal = this.#edits.refusal;
    if (this.refusal) return;
    const screen = this.#screen;
    const resumes = Boolean(this.asking?.resumes || (screen && !screen.paused));
    screen?.pause();
    screen?.leaveTouch();
    const time = this.#now();
    const id = nextTagId(this.#review.tags);
    this.#edits.make((now) => withTag(now, { id, time, scorer }), `tag ${id}`);
    this.#lastPress = { scorer, at: performance.now() };
    this.asking = { id, question: 'action', resumes };
    const review = this.#review;
    this.said = () =>
      t('{award}. {score}. Which action?', { award: awardOf(review, { scorer }), score: scoreOf(review, time) });
    this.#holdFocus();
  }

  #answer(answer: Pick<Tag, 'action' | 'zone'>): void {
    const tag = { ...this.#tagOf(this.asking!.id)!, ...answer };
    this.#edits.make((now) => withTag(now, tag), `tag ${tag.id}`);
    if (answer.zone) this.#finish();
    else this.#ask('zone');
    this.said = () => (answer.zone ? detailsOf(tag) : PROMPTS.zone);
  }

  #ask(question: keyof typeof PROMPTS): void {
    this.asking = { ...this.asking!, question };
    this.query = '';
    this.#holdFocus();
  }

  /** The video goes on from the touch, if it was playing when that was tagged. */
  #finish(): void {
    const [screen, tag] = [this.#screen, this.#tagOf(this.asking?.id ?? this.opened)];
    if (screen?.leaveTouch() && tag) {
      screen.pause();
      screen.seek(tag.time);
    }
    if (this.asking?.resumes) screen?.play();
    this.asking = this.opened = null;
    this.#holdFocus();
  }

  /** A button that was pressed is about to go, and the keys must go on working. */
  #holdFocus(): void {
    this.focus({ preventScroll: true });
  }

  #open(tag: Tag): void {
    [this.asking, this.opened] = [null, tag.id];
    this.#screen?.playTouch(tag.time, true);
    void this.updateComplete.then(() => this.reveal('start'));
  }

  #changeEnds(): void {
    const time = this.#now();
    // A change just after a touch must not count as being before it.
    const isAtTag = this.#review.tags.some((tag) => tag.time === time);
    const from = isAtTag ? tagTime(time + 0.01) : time;
    this.#edits.make((now) => withEndsChanged(now, from));
    if (isAtTag) this.#screen?.seek(from);
    const end = endAt(this.#review, from);
    this.said = () => (end === 'left' ? t('You are now on the left.') : t('You are now on the right.'));
  }

  #step(direction: 'undo' | 'redo'): void {
    if (!this.#edits[direction === 'undo' ? 'canUndo' : 'canRedo']) return;
    this.#edits[direction]();
    this.refusal = null;
    const score = scoreOf(this.#review);
    this.said = () =>
      direction === 'undo'
        ? t('Undone. The score is {score}.', { score })
        : t('Redone. The score is {score}.', { score });
  }
}
