import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { msg } from '../../core/index.ts';
import { WordedElement } from '../../elements/language/worded-element.ts';
import { say, t } from '../../elements/language/words.ts';
import { handKeyToPlayer } from '../../elements/playback/key-players.ts';
import {
  EDITOR_SHORTCUTS,
  GRAPH_SHORTCUTS,
  isTyping,
  PLAYER_SHORTCUTS,
  pressesButton,
  shortcutDialog,
  shortcutStyles,
  showShortcuts,
  TECHNIQUE_SHORTCUTS,
  type ShortcutGroup,
} from '../../elements/playback/shortcuts.ts';
import { REVIEW_SHORTCUTS } from '../../elements/review/shortcuts.ts';
import { settings, watchSettings } from '../../elements/storage/settings.ts';
import '../../elements/parts/storage-notice/register.ts';
import { controls } from '../../elements/theme/controls.ts';
import { iconButton } from '../../elements/theme/fields.ts';
import { tokens } from '../../elements/theme/tokens.ts';
import logo from '../icon.svg?no-inline';
import { readAddress, settleAddress, type Address } from '../parts/router.ts';
import type { Page, Route } from '../parts/router.ts';
import { ROUTES } from './routes.ts';
import { notFound, notLoaded } from './dead-ends.ts';
import { embedButton } from './embed-button.ts';
import { languageSwitch } from './language-switch.ts';
import { isUnder, Menu, menuStyles } from './menu.ts';
import { ScrollMemory } from './scroll-memory.ts';
import { shellStyles } from './styles.ts';

const SHORTCUTS: readonly ShortcutGroup[] = [
  {
    title: msg('In a list'),
    shortcuts: [
      [['/'], msg('Search|a list')],
      [['Enter'], msg('Open the best match')],
    ],
  },
  {
    title: msg('In a bout'),
    shortcuts: [
      [['1', '0'], msg('Play a card, first to tenth')],
      [['KeyQ', 'KeyW', 'KeyE'], msg('Early, on time or late')],
      [['/'], msg('Search all the cards')],
      [['Enter'], msg('Go on')],
      [['Esc'], msg('Pause Tempo Mode, whose keys are on its pad')],
    ],
  },
  { title: msg('In a drill'), shortcuts: [[['1', '4'], msg('Answer, first to fourth')]] },
  ...[...PLAYER_SHORTCUTS, ...TECHNIQUE_SHORTCUTS, ...GRAPH_SHORTCUTS, ...EDITOR_SHORTCUTS],
  ...REVIEW_SHORTCUTS,
];

/** The header, the footer, and between them the page that the address names. */
export class PisteSite extends WordedElement {
  static override styles = [tokens, controls, shortcutStyles, shellStyles, menuStyles];

  @state() private shown: { address: Address; key: unknown; page: Page | null | undefined } | undefined;
  /** The page's words, made again when the language changes. */
  #worded: { title: string; content: TemplateResult } | undefined;
  #latest: Address | undefined;
  readonly #menu = new Menu(this);
  readonly #scroll = new ScrollMemory();

  constructor() {
    super();
    watchSettings(this);
    this.addEventListener('click', (event) => {
      if (event.composedPath().some((node) => node instanceof HTMLAnchorElement)) settleAddress();
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('hashchange', this.#visit);
    addEventListener('keydown', this.#key);
    void this.#visit();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('hashchange', this.#visit);
    removeEventListener('keydown', this.#key);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.shown || !(changed.has('shown') || changed.has('language'))) return;
    const { address, page } = this.shown;
    const { route, path } = address;
    const title = page?.titleOf?.(address) ?? (route ? say(route.title) : t('Not found'));
    this.#worded = { title, content: page ? page.page(address) : route ? notLoaded() : notFound(path) };
    document.title = `${title} · Piste`;
  }

  protected override render(): TemplateResult {
    const { route } = this.shown?.address ?? this.#latest!;
    if (route?.bare)
      return html`<main class="bare" tabindex="-1">${keyed(this.shown?.key, this.#worded?.content)}</main>`;
    return html`<header class="top">
        <button class="button primary skip" @click=${() => this.#main.focus()}>${t('Skip to the page')}</button>
        <a class="brand display" href="#/" aria-label=${t('Piste, home')}
          ><img src=${logo} alt="" /><span translate="no">Piste</span></a
        >
        ${this.#menu.render(this.shown?.address.path ?? '')}
        <div class="aside">${this.#links('header')}</div>
        ${iconButton('keys', t('Keyboard shortcuts'), () => showShortcuts(this.renderRoot))}
      </header>
      <piste-storage-notice></piste-storage-notice>
      <main tabindex="-1" aria-label=${this.#worded?.title ?? nothing}>
        ${keyed(this.shown?.key, this.#worded?.content)}
      </main>
      <footer class="muted">
        <p>${t('Piste is a training visualisation. It does not replace a coach.')}</p>
        ${embedButton(this.renderRoot, route?.path)} ${this.#links('footer')} ${languageSwitch(this.language)}
      </footer>
      ${shortcutDialog(this.renderRoot, SHORTCUTS)}`;
  }

  get #main(): HTMLElement {
    return this.renderRoot.querySelector('main')!;
  }

  #links(place: Route['link']): TemplateResult[] {
    const here = this.shown?.address.path ?? '';
    return ROUTES.filter(({ link }) => link === place).map(
      ({ path, title }) =>
        html`<a href="#${path}" aria-current=${isUnder(path, here) ? 'page' : nothing}>${say(title)}</a>`,
    );
  }

  readonly #visit = async (): Promise<void> => {
    const address = (this.#latest = readAddress(location.hash, ROUTES));
    const top = this.#scroll.arrive();
    const page = await address.route?.load().catch(() => null);
    // A page that was slow to load must not cover one asked for since.
    if (address !== this.#latest) return;
    const before = this.shown;
    const key = page?.keyOf?.(address) ?? address;
    this.shown = { address, key, page };
    await this.updateComplete;
    if (!before || before.key === key) return;
    this.#main.focus({ preventScroll: true });
    scrollTo(0, 0);
    // The page has its height by the next frame.
    if (top) requestAnimationFrame(() => scrollTo(0, top));
  };

  readonly #key = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || isTyping(event) || !settings().pageKeys) return;
    if (event.key === '?') showShortcuts(this.renderRoot);
    else if (!pressesButton(event)) handKeyToPlayer(event);
  };
}
