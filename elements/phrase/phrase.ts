import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { formatPhrase, parsePhrase } from '../../core/index.ts';
import type { Phrase } from '../../core/phrase/phrase.ts';
import type { PhraseResult } from '../../core/phrase/result.ts';
import { callPanel } from '../player/call-panel.ts';
import { textInside } from '../player/host-text.ts';
import { calledAt } from '../player/hud.ts';
import { Player } from '../player/player.ts';
import { EDITOR_SHORTCUTS, PLAYER_SHORTCUTS, type ShortcutGroup } from '../player/shortcuts.ts';
import { inWords } from '../player/wording.ts';
import type { Item } from '../share/item.ts';
import type { Ghost } from '../stage/index.ts';
import { icon } from '../theme/icons.ts';
import { CallWindows } from '../timeline/call-windows.ts';
import { isSamePlace, timingOf, withTiming, type ActionPlace } from '../timeline/retime.ts';
import type { Shift } from '../timeline/timeline.ts';
import { idealOf } from './ideal.ts';
import { phraseStyles } from './styles.ts';

const SHORTCUTS = [...PLAYER_SHORTCUTS, ...EDITOR_SHORTCUTS];

/** An attribute in curled quotes loses its capitals and its repeated words. */
const wordsIn = (text: string): string => [...new Set(text.toLowerCase().match(/\p{L}+/gu))].join(' ');

/** The action most worth moving: the first one that has a timing, else the answer of whoever starts later. */
function telling(phrase: Phrase, result: PhraseResult): ActionPlace | null {
  const asked = result.actions.flatMap(({ side, index, start }) => (index === null ? [] : { side, index, start }));
  asked.sort((a, b) => a.start - b.start);
  const action =
    asked.find(({ side, index }) => phrase[side].actions[index]?.timing) ??
    asked.find(({ side }) => side !== asked[0]?.side) ??
    asked[0];
  return action ? { side: action.side, index: action.index } : null;
}

/**
 * Plays a written phrase, lights the box and gives the referee's call.
 *
 * @slot tools - Controls beside the heading of the editor.
 * @fires piste-ready - A phrase is on stage; `detail` is its result.
 * @fires piste-error - A phrase or an attribute is wrong; `detail` is the Error.
 * @fires piste-call - The playhead has passed the call; `detail` is the call.
 * @fires piste-edit - The user changed the phrase; `detail` is its text, which may be wrong.
 * @csspart stage - The picture, with what lies over it.
 * @csspart hud - What lies over the picture.
 * @csspart lamps - One fencer's two lamps.
 * @csspart banner - The call, over the picture.
 * @csspart transport - The row of buttons.
 * @csspart timeline - The frame meter.
 * @csspart call - The call with its reason.
 * @csspart text - The phrase's text.
 * @csspart menus - The menus of an editable phrase.
 */
export class PistePhrase extends Player {
  static override styles = [...Player.styles, phraseStyles];

  /** The notation. Without it, the text inside the element is played. The user's edits set it. */
  @property() phrase: string | null = null;
  /** Shows the text field and the menus, and lets actions be dragged along the timeline. */
  @property({ type: Boolean }) editable = false;
  /** The headline of the call that the phrase got when it was shared. If it is now called otherwise, both are shown. */
  @property() called = '';
  /** The version of the engine that made that call. */
  @property() engine = '';

  @state() private picked: ActionPlace | null = null;
  /** Why the last change from the menus or the timeline was not made. */
  @state() private refusal: Error | null = null;

  readonly #windows = new CallWindows(this);
  #inside = '';
  #watcher: MutationObserver | undefined;
  #ghost: (() => Ghost) | null = null;
  /** What the user last did to the phrase, which decides how the new one is shown. */
  #edit: 'written' | 'shifted' | null = null;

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

  protected get ghost(): (() => Ghost) | null {
    return this.#ghost;
  }

  protected override get item(): Item | null {
    const result = this.played?.result;
    if (!result) return null;
    const attributes = { phrase: this.#text, engine: result.engine, called: result.call.headline.english };
    return { tag: 'piste-phrase', title: inWords(result).slice(0, -1).slice(0, 120), attributes };
  }

  protected override get shortcuts(): readonly ShortcutGroup[] {
    return this.editable ? SHORTCUTS : PLAYER_SHORTCUTS;
  }

  protected compose(): Phrase | null {
    this.refusal = null;
    if (this.phrase === null) {
      // A script in the head runs before the parser has reached the end of the text.
      if (this.ownerDocument.readyState === 'loading' && !this.nextSibling) return null;
      this.#inside = textInside(this);
    }
    return parsePhrase(this.#text);
  }

  protected override phraseChanged(result: PhraseResult): void {
    const { phrase } = this.played!;
    this.#ghost = idealOf(phrase);
    if (this.#edit === 'shifted') this.seekTo(calledAt(result));
    else this.picked = telling(phrase, result);
    if (this.#edit === 'written') this.playUnasked();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#windows.follow(this.played, this.editable ? this.picked : null, this.paused && this.isConnected);
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    this.#edit = null;
  }

  protected override render(): TemplateResult {
    const { editable, played } = this;
    return html`<div class="layout ${editable ? 'editable' : ''}">
      <div class="player" ?hidden=${!editable && !played && this.problem !== null}>
        ${this.renderScreen()} ${this.#changedCall()}
        <piste-timeline
          part="timeline"
          .result=${played?.result ?? null}
          .tick=${this.playback.tick}
          .movable=${editable}
          ?steady=${!editable}
          .picked=${this.picked}
          .windows=${this.#windows.value}
          @seek=${({ detail }: CustomEvent<number>) => this.seekTo(detail)}
          @pick=${this.#pick}
          @shift=${this.#shift}
          @release=${this.#replay}
        ></piste-timeline>
      </div>
      <div class="desk">
        <section class="writing">
          ${editable ? html`<header><span class="label">Phrase</span><slot name="tools"></slot></header>` : nothing}
          <piste-phrase-text
            part="text"
            exportparts="error"
            .text=${this.#text}
            .problem=${this.problem ?? this.refusal}
            .readonly=${!editable}
            @edit=${({ detail }: CustomEvent<string>) => this.#setText(detail, 'written')}
          ></piste-phrase-text>
        </section>
        ${played || !this.problem ? callPanel(played?.result, { scrolls: !editable }) : nothing}
        ${
          editable
            ? html`<piste-phrase-menus
                part="menus"
                .phrase=${played?.phrase ?? null}
                @edit=${({ detail }: CustomEvent<Phrase>) => this.#rewrite(detail, 'written')}
              ></piste-phrase-menus>`
            : nothing
        }
      </div>
    </div>`;
  }

  #changedCall(): unknown {
    const { called, engine } = this;
    const now = this.played?.result.call.headline.english;
    if (!called || !now || wordsIn(now) === wordsIn(called)) return nothing;
    return html`<p class="notice" role="status">
      ${icon('warning')}When this was shared${engine && `, by engine ${engine.slice(0, 20)}`}, the call was
      “${called.slice(0, 200)}”. It is now “${now}”.
    </p>`;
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

  #setText(text: string, edit: 'written' | 'shifted'): void {
    this.#edit = edit;
    this.phrase = text;
    this.called = '';
    this.send('piste-edit', text);
  }

  /** Writes a phrase out afresh. The user's comments are kept, at the top. */
  #rewrite(phrase: Phrase, edit: 'written' | 'shifted'): void {
    try {
      this.#setText([...(this.#text.match(/#.*/g) ?? []), formatPhrase(phrase)].join('\n'), edit);
    } catch (error) {
      this.refusal = error as Error;
    }
  }

  #pick({ detail }: CustomEvent<ActionPlace>): void {
    this.pause();
    if (!isSamePlace(detail, this.picked)) this.picked = detail;
  }

  #shift({ detail: { ticks, ...place } }: CustomEvent<Shift>): void {
    const phrase = this.result && this.played!.phrase;
    if (!phrase) return;
    this.#rewrite(withTiming(phrase, place, ticks === null ? null : timingOf(phrase, place) + ticks), 'shifted');
  }

  #replay(): void {
    if (!this.result) return;
    const { tick } = this.playback;
    this.playback.seek(0);
    this.playUnasked();
    if (this.paused) this.playback.seek(tick);
  }
}
