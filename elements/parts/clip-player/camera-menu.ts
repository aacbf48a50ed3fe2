import { css, html, type TemplateResult } from 'lit';
import { CAMERAS, type CameraName } from '../../formats/view-options.ts';
import { t } from '../../language/words.ts';
import { selectField } from '../../theme/fields.ts';
import { icon } from '../../theme/icons.ts';

/** For the end of a transport that has no drawer. */
export function cameraMenu(value: string, choose: (camera: CameraName) => void): TemplateResult {
  const choices = CAMERAS.map(({ name, label }) => ({ value: name, label }));
  return html`<div class="cameras">
    ${selectField({ label: t('Camera'), bare: true, choices, value, choose })}${icon('camera')}
  </div>`;
}

export const cameraMenuStyles = css`
  .cameras {
    flex: 0 1 150px;
    min-width: 0;
  }

  @container player (width < 480px) {
    .cameras {
      flex-basis: 110px;
    }
  }

  .cameras .icon {
    display: none;
  }

  /* With no room for a camera's name, the menu looks like the other players' button. */
  @container player (width < 340px) {
    .cameras {
      display: grid;
      flex: none;
      width: var(--_control);
      margin-left: auto;
    }

    .cameras > * {
      grid-area: 1 / 1;
    }

    .cameras .select {
      border: 0;
      background: none;
      color: transparent;
    }

    .cameras .icon {
      display: block;
      place-self: center;
      color: var(--_muted);
      pointer-events: none;
    }
  }
`;
