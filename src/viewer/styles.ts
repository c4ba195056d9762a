import { css, SHARED_STYLES } from '../element/styles.js';

export const STYLES =
  SHARED_STYLES +
  css`
    :host {
      position: relative;
      display: block;
      width: 100%;
      container-type: inline-size;
    }

    #frame {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.4em 1em;
      outline-offset: 3px;
    }
    #side {
      display: flex;
      flex-direction: column;
      gap: 0.4em;
      min-height: 0;
    }

    [part='players'] {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(9em, 1fr));
      gap: 0.2em 0.6em;
    }
    [part~='player'] {
      display: flex;
      align-items: center;
      gap: 0.2em;
      padding: 0.2em 0;
      border-bottom: 3px solid #8884;
    }
    [part~='to-move'] {
      border-bottom-color: currentColor;
    }
    [part='name'] {
      flex: auto;
      overflow: hidden;
      font-weight: bold;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    [part='steps'] {
      display: flex;
      gap: 0.4em;
    }
    [part='steps'] button {
      flex: 1;
      min-height: 2.75em;
    }
    [part='steps'] svg {
      width: 1.1em;
      fill: currentColor;
      stroke: currentColor;
      stroke-width: 2.5;
      stroke-linejoin: round;
      vertical-align: middle;
    }
    #return {
      min-height: 2.2em;
    }

    [part='moves'] {
      position: relative;
      flex: none;
      height: 10em;
      padding: 0.3em;
      overflow-y: auto;
      border: 1px solid #8886;
      border-radius: 0.5em;
      contain: strict;
    }
    [part~='variation'] {
      margin: 0.15em 0 0.15em calc(var(--level) * 0.7em);
      padding-left: 0.2em;
      border-left: 2px solid #8888;
      font-size: 0.92em;
    }
    button[part~='move'] {
      min-height: 1.9em;
      padding: 0 0.4em;
      border: 0;
      font-variant-numeric: tabular-nums;
    }
    button[part~='move']:not([aria-current], :hover) {
      background: none;
    }
    button[data-number] {
      display: inline-flex;
      align-items: center;
    }
    /* The number comes first, though the stone takes the place of ::before. */
    button[data-number]::after {
      content: attr(data-number);
      order: -1;
      margin-right: 0.3em;
      font-size: 0.8em;
    }
    button[part~='illegal'] {
      text-decoration: line-through 2px #e5372b;
    }
    [part='comment'] {
      margin: 0 0.4em;
      font-style: italic;
      overflow-wrap: anywhere;
      white-space: pre-line;
    }
    [part='result'],
    [part='notice'] {
      font-weight: bold;
      overflow-wrap: anywhere;
    }
    [part='result']:empty {
      display: none;
    }

    [part='editor'] {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 0.4em;
    }
    label {
      display: grid;
    }
    label span {
      font-size: 0.85em;
    }
    label.comment {
      grid-column: 1 / -1;
    }
    textarea,
    select {
      min-width: 0;
      min-height: 2.2em;
      font: inherit;
      resize: vertical;
    }

    @container (min-width: 40em) {
      #frame {
        grid-template:
          'board players' auto
          'board side' 1fr
          'board steps' auto / minmax(0, 1fr) clamp(15em, 30%, 22em);
      }
      [part='players'] {
        grid-area: players;
        grid-template-columns: minmax(0, 1fr);
      }
      #board {
        grid-area: board;
        align-self: start;
      }
      #side {
        grid-area: side;
      }
      [part='steps'] {
        grid-area: steps;
      }
      [part='moves'] {
        flex: auto;
      }
    }
  `;
