// One setting to a row: its name, what it does, and its control.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { chips, type Choice } from '../theme/fields.ts';
import { vars } from '../theme/vars.ts';

const row = (label: string, note: string | undefined, control: TemplateResult): TemplateResult =>
  html`<div class="row">
    <p><strong>${label}</strong>${note ? html`<span class="muted">${note}</span>` : nothing}</p>
    ${control}
  </div>`;

interface Row<Value> {
  label: string;
  note?: string;
  value: Value;
  choose(value: Value): void;
}

export const choiceRow = <Value extends string>(
  { label, note, value, choose }: Row<Value>,
  choices: readonly Choice<Value>[],
): TemplateResult => row(label, note, chips({ label, choices, pressed: [value], choose }));

interface Scale {
  least: number;
  most: number;
  /** The value in words. */
  reading: string;
}

/** Every scale here runs in hundredths, of a metre, a second or full volume. */
export const sliderRow = (
  { label, note, value, choose }: Row<number>,
  { least, most, reading }: Scale,
): TemplateResult =>
  row(
    label,
    note,
    html`<div class="slider drawing" ${vars({ filled: (value - least) / (most - least) })}>
      <input
        type="range"
        aria-label=${label}
        aria-valuetext=${reading}
        min=${least}
        max=${most}
        step="0.01"
        .value=${live(String(value))}
        @input=${({ target }: Event) => choose((target as HTMLInputElement).valueAsNumber)}
      />
      <span class="reading" aria-hidden="true">${reading}</span>
    </div>`,
  );
