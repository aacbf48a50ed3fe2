// The text is the editor's only state, so every state has a link and the views cannot disagree. A drag or a menu
// patches it in place, which keeps the user's comments and spellings.
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { callCodeOf, patchPhrase, type Phrase, type PhraseResult } from '../../core/index.ts';
import { textToSave, unworded, writtenOut } from '../formats/account-text.ts';
import type { ShareItem } from '../formats/embed-code.ts';
import { flag } from '../formats/flag.ts';
import { textInside } from '../formats/host-text.ts';
import { otherCallIn } from '../formats/readings.ts';
import { siteAtHand } from '../formats/site-address.ts';
import { inWords } from '../formats/wording.ts';
import { inLanguage, t } from '../language/words.ts';
import { openShare } from '../parts/share/open.ts';
import { CallWindows } from '../parts/timeline/call-windows.ts';
import { isSamePlace, timingOf, withTiming, type ActionPlace } from '../parts/timeline/retime.ts';
import type { Shift } from '../parts/timeline/timeline.ts';
import { callPanel, noCall } from '../playback/call-panel.ts';
import { calledAt } from '../playback/hud.ts';
import { Player } from '../playback/player.ts';
import type { ShareRequest } from '../playback/share-request.ts';
import { EDITOR_SHORTCUTS, PLAYER_SHORTCUTS, type ShortcutGroup } from '../playback/shortcuts.ts';
import type { Ghost } from '../stage/index.ts';
import { iconButton } from '../theme/fields.ts';
import { AccountSearch } from './account-search.ts';
import { changedCall } from './changed-call.ts';
import { firstPick } from './first-pick.ts';
import { History, stepAskedBy } from './history.ts';
import { idealOf } from './ideal.ts';
import { readAs, readingStyles } from './reading.ts';
import { phraseStyles } from './styles.ts';

const SHORTCUTS = [...PLAYER_SHORTCUTS, ...EDITOR_SHORTCUTS];

/** What the user did to the phrase, which decides how the new one is shown. */
type Edit = 'written' | 'shifted';

/**
 * Plays a phrase, written in notation or told in a fencer's own words, lights the box and gives the referee's call.
 *
 * @slot tools - Controls beside the heading of the editor.
 * @fires piste-ready - A phrase is on stage; `detail` is its result.
 * @fires piste-error - A phrase or an attribute is wrong; `detail` is the Error.
 * @fires piste-call - The playhead has passed the call; `detail` is the call, by the reading in force.
 * @fires piste-edit - The user changed the phrase; `detail` is its text, which may be wrong.
 * @csspart stage - The picture, with what lies over it.
 * @csspart hud - The lamps, the moves in play and the call.
 * @csspart lamps - One fencer's two lamps.
 * @csspart banner - The call, above the picture.
 * @csspart transport - The row of buttons.
 * @csspart timeline - The frame meter.
 * @csspart call - The call with its reason.
 * @csspart readings - Both calls, where the book and competition differ.
 * @csspart text - The phrase's text.
 * @csspart reading - How an account was read.
 * @csspart taps - The questions by which an editable phrase is told.
 * @csspart menus - The menus of an editable phrase.
 */
export class PistePhrase extends Player {
  static override styles = [...Player.styles, phraseStyles, readingStyles];

  /** The notation, or an account. Without it, the text inside the element is played. The user's edits set it. */
  @property() phrase: string | null = null;
  /** Shows the text field, the taps and the menus, and lets actions be dragged along the timeline. */
  @property({ type: Boolean, converter: flag }) editable = false;
  /**
   * The call that the phrase got when it was shared: a code such as `riposte.right.touch`, or an English headline. If it
   * is now called otherwise, both are shown.
   */
  @property() called = '';
  /** The version of the engine that made that call. */
  @property() engine = '';

  @state() private picked: ActionPlace | null = null;
  /** Why the last change from the menus or the timeline was not made. */
  @state() private refusal: Error | null = null;

  readonly #windows = new CallWindows(this);
  readonly #search = new AccountSearch(this);
  #inside = '';
  #watcher: MutationObserver | undefined;
  #ghost: (() => Ghost) | null = null;
  #edit: Edit | null = null;
  /** The text as the user last left it. Any other was given by the host, and starts a new history. */
  #edited: string | null = null;
  #history = new History();

  constructor() {
    super();
    this.addController({ hostConnected: () => this.#watchText(), hostDisconnected: () => this.#leaveText() });
  }

  override requestUpdate(...change: Parameters<Player['requestUpdate']>): void {
    super.requestUpdate(...change);
    // `result` must follow `phrase` at once, before the next render. Lit also calls this while it is being built.
    if (change[0] === 'phrase' && #inside in this) this.recompose();
  }

  get #text(): string {
    return String(this.phrase ?? this.#inside);
  }

  /** Whether what is on stage is what the text says. */
  get #isCurrent(): boolean {
    return !this.problem && !this.#search.pending;
  }

  get #isBlank(): boolean {
    return this.editable && !this.#text.trim();
  }

  protected get ghost(): (() => Ghost) | null {
    return this.#ghost;
  }

  protected override get item(): ShareItem | null {
    const result = this.played?.result;
    if (!result || !this.#isCurrent || this.#isBlank) return null;
    const phrase = this.#search.isAccount
      ? textToSave(this.#text)
      : inLanguage(this.language, () => unworded(this.#text));
    const attributes = { phrase, engine: result.engine, called: callCodeOf(result) };
    return {
      tag: 'piste-phrase',
      title: inLanguage(this.language, () => inWords(result))
        .slice(0, -1)
        .slice(0, 120),
      attributes,
    };
  }

  protected override openShare(request: ShareRequest): Promise<void> {
    return openShare(this.renderRoot, request);
  }

  protected override get shortcuts(): readonly ShortcutGroup[] {
    return this.editable ? SHORTCUTS : PLAYER_SHORTCUTS;
  }

  protected compose(): Phrase | (() => Phrase) | null {
    this.refusal = null;
    this.#search.drop();
    if (this.phrase === null) {
      // A script in the head runs before the parser has reached the end of the text.
      if (this.ownerDocument.readyState === 'loading' && !this.nextSibling) return null;
      this.#inside = textInside(this);
    }
    if (this.#text !== this.#edited) this.#history = new History();
    return this.#search.read(this.#text) ?? (() => this.#search.finish().phrase);
  }

  protected override prepare(): boolean {
    this.#search.proceed();
    return !this.#search.pending;
  }

  protected override phraseChanged(result: PhraseResult): void {
    const { phrase } = this.played!;
    this.#ghost = idealOf(phrase);
    if (this.#edit === 'shifted') this.seekTo(calledAt(result));
    else this.picked = firstPick(phrase, result);
    if (this.#edit === 'written') this.playUnasked();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const scans = this.paused && this.isConnected && this.#isCurrent;
    this.#windows.follow(
      this.played && { ...this.played, result: this.judged! },
      this.editable ? this.picked : null,
      scans,
    );
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    if (!this.#search.pending) this.#edit = null;
  }

  protected override render(): TemplateResult {
    const { editable, played } = this;
    const stale = played !== null && !this.#isCurrent;
    // An editor's text comes first, so that on a phone it is in sight, with the stage under it.
    return html`<div
      class="layout ${editable ? 'editable' : ''} ${stale ? 'stale' : ''} ${this.#isBlank ? 'blank' : ''}"
      @keydown=${this.#undoKey}
      @beforeinput=${this.#undoKey}
    >
      ${editable ? this.#renderWriting() : nothing}
      <div class="player" ?hidden=${!editable && !played && this.problem !== null}>
        ${this.renderScreen()} ${stale ? nothing : changedCall(this.called, this.engine, played?.result)}
        <piste-timeline
          part="timeline"
          ?inert=${stale}
          .result=${played?.result ?? null}
          .tick=${this.playback.tick}
          .movable=${editable}
          ?steady=${!editable}
          .picked=${this.picked}
          .windows=${this.#windows.value}
          @seek=${({ detail }: CustomEvent<number>) => this.seekTo(detail)}
          @pick=${this.#pick}
          @shift=${this.#shift}
          @release=${this.#release}
        ></piste-timeline>
      </div>
      <div class="workspace">
        ${editable ? nothing : this.#renderWriting()} ${this.#renderCall()}
        ${
          editable
            ? html`<piste-phrase-menus
                part="menus"
                ?inert=${stale}
                .phrase=${played?.phrase ?? null}
                @edit=${({ detail }: CustomEvent<Phrase>) => this.#rewrite(detail, 'written')}
              ></piste-phrase-menus>`
            : nothing
        }
      </div>
    </div>`;
  }

  #renderWriting(): TemplateResult {
    const { editable, judged } = this;
    const text = this.#text;
    const { found, isAccount } = this.#search;
    const reading =
      found && judged && this.#isCurrent ? { found, call: judged.call, other: otherCallIn(judged) } : null;
    return html`<section class="writing">
      ${editable ? this.#renderTools() : nothing}
      <piste-phrase-text
        part="text"
        exportparts="error"
        .text=${text}
        .problem=${this.problem ?? this.refusal}
        .readonly=${!editable}
        @edit=${this.#type}
      ></piste-phrase-text>
      ${isAccount && !this.problem ? readAs(reading, editable ? () => this.#writeOut() : null) : nothing}
    </section>`;
  }

  #renderTools(): TemplateResult {
    const history = this.#history;
    return html`<header>
        <span class="label">${t('Phrase|above the editor')}</span>
        ${iconButton('undo', t('Undo'), () => this.#step('undo'), { disabled: !history.canUndo })}
        ${iconButton('redo', t('Redo'), () => this.#step('redo'), { disabled: !history.canRedo })}
        <slot name="tools"></slot>
      </header>
      <piste-phrase-taps
        part="taps"
        .text=${this.#text}
        .site=${siteAtHand(this)}
        @edit=${({ detail }: CustomEvent<string>) => this.#change(detail, 'written', 'taps')}
      ></piste-phrase-taps>`;
  }

  #renderCall(): unknown {
    const { editable, played, problem } = this;
    if (!played) return problem ? nothing : callPanel(undefined);
    if (problem)
      return noCall(t('There is no call until the text can be read. The stage shows the last phrase that could.'));
    if (this.#search.pending) return noCall(t('Looking for a phrase that shows this…'));
    if (this.#isBlank) return noCall(t('Say what happened, and the referee will call it.'));
    return callPanel(this.judged, { scrolls: !editable });
  }

  #watchText(): void {
    this.#watcher ??= new MutationObserver(this.#reread);
    this.#watcher.observe(this, { childList: true, characterData: true, subtree: true });
    if (this.ownerDocument.readyState === 'loading')
      this.ownerDocument.addEventListener('readystatechange', this.#reread);
    this.#reread();
  }

  #leaveText(): void {
    this.#watcher?.disconnect();
    this.ownerDocument.removeEventListener('readystatechange', this.#reread);
  }

  readonly #reread = (): void => {
    if (this.phrase === null && textInside(this) !== this.#inside) this.recompose();
    else if (!this.played && !this.problem) this.recompose();
  };

  #setText(text: string, edit: Edit): void {
    this.#edit = edit;
    this.#edited = text;
    this.phrase = text;
    this.called = '';
    this.send('piste-edit', text);
  }

  /** Changes in the same `run` are undone together. */
  #change(text: string, edit: Edit, run?: string): void {
    if (text === this.#text) return;
    this.#history.note(this.#text, run);
    this.#setText(text, edit);
  }

  #type({ detail: text, timeStamp }: CustomEvent<string>): void {
    this.#history.noteTyping(this.#text, text, timeStamp);
    this.#setText(text, 'written');
  }

  #step(direction: 'undo' | 'redo'): void {
    const text = this.#history.step(direction, this.#text);
    if (text !== undefined) this.#setText(text, 'written');
  }

  /** A field of the menus, of a dialog or of the host keeps its own undo. */
  #undoKey(event: KeyboardEvent | InputEvent): void {
    const direction = this.editable && stepAskedBy(event);
    if (!direction || event.composedPath().some((node) => (node as Element).matches?.('input, dialog'))) return;
    event.preventDefault();
    this.#step(direction);
  }

  /** The text as notation. An account's words are kept above it, as comments. */
  #notation(): string {
    return this.#search.isAccount ? writtenOut(this.#text, this.#search.finish(), this.language) : this.#text;
  }

  /** Puts an account's notation in the field, with the caret at its end. */
  #writeOut(): void {
    if (!this.result || this.problem) return;
    this.#change(this.#notation(), 'written');
    void this.renderRoot.querySelector('piste-phrase-text')!.focusEnd();
  }

  /** Changes as little of the text as will say this phrase. Text that cannot be read is never touched. */
  #rewrite(phrase: Phrase, edit: Edit, run?: string): void {
    if (!this.#isCurrent) return;
    try {
      this.#change(patchPhrase(this.#notation(), phrase, this.language), edit, run);
    } catch (error) {
      this.refusal = error as Error;
    }
  }

  #pick({ detail }: CustomEvent<ActionPlace>): void {
    this.pause();
    this.#history.endRun();
    if (!isSamePlace(detail, this.picked)) this.picked = detail;
  }

  #shift({ detail: { ticks, ...place } }: CustomEvent<Shift>): void {
    const phrase = this.result && this.played!.phrase;
    if (!phrase) return;
    const moved = withTiming(phrase, place, ticks === null ? null : timingOf(phrase, place) + ticks);
    this.#rewrite(moved, 'shifted', 'shift');
  }

  #release(): void {
    this.#history.endRun();
    if (!this.result) return;
    const { tick } = this.playback;
    this.playback.seek(0);
    this.playUnasked();
    if (this.paused) this.playback.seek(tick);
  }
}
