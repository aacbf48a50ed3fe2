import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { useArgs } from 'storybook/preview-api';
import { techniques } from '../content/index.ts';

export default { title: 'All techniques', tags: ['!autodocs'] };

const IDS = techniques.map(({ id }) => id);
const LABELS = Object.fromEntries(techniques.map(({ id, name }) => [id, `${id} ${name}`]));

/** Plays each technique and goes on to the next. */
export const Walk: StoryObj<{ technique: string; coaching: boolean; onward: boolean }> = {
  args: { technique: IDS[0], coaching: false, onward: true },
  argTypes: {
    technique: { control: { type: 'select', labels: LABELS }, options: IDS },
    onward: { description: 'Goes on to the next technique when a demo ends.' },
  },
  render({ technique, coaching, onward }) {
    const [, change] = useArgs();
    const at = IDS.indexOf(technique);
    const move = (by: number) => () => change({ technique: IDS.at((at + by) % IDS.length) });
    return html`<div style="max-width: 900px; margin: auto; padding: 16px; font: 14px system-ui, sans-serif">
      <p>
        <button @click=${move(-1)}>Previous technique</button>
        <button @click=${move(1)}>Next technique</button>
        <output>${at + 1} of ${IDS.length}</output>
      </p>
      <piste-technique
        autoplay
        technique=${technique}
        ?coaching=${coaching}
        @ended=${onward ? move(1) : null}
      ></piste-technique>
    </div>`;
  },
};
