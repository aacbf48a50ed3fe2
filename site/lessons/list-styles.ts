import { css } from 'lit';

export const listStyles = css`
  :host {
    max-width: 1100px;
    min-height: 70vh;
    margin-inline: auto;
  }

  .masthead .chips {
    gap: 8px;
  }

  .masthead .button {
    height: 40px;
    padding-inline: 14px;
  }

  .deleted {
    align-items: center;
    justify-content: space-between;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(260px, 100%), 1fr));
    gap: 12px;
  }

  li {
    position: relative;
    min-width: 0;
  }

  .tile {
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding-block: 0 16px;
    overflow: hidden;
    overflow-wrap: anywhere;
  }

  piste-still {
    margin: 0 -14px 8px;
  }

  .about {
    display: -webkit-box;
    margin-bottom: 6px;
    overflow: hidden;
    font-size: 13px;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
  }

  li .label {
    margin-top: auto;
  }

  .bin {
    position: absolute;
    right: 6px;
    bottom: 6px;
  }
`;
