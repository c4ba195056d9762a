import { css, ON_ITS_SIDE, SHARED_STYLES } from '../element/styles.js';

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
    #top {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.2em;
    }
    [part='event'] {
      overflow: hidden;
      font-size: 0.85em;
      text-overflow: ellipsis;
      white-space: nowrap;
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
    [part~='left'] [part='name'] {
      font-weight: normal;
      text-decoration-line: line-through;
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
      /* Safari before 26.2 ignores the shorthand. */
      text-decoration-line: line-through;
      text-decoration-color: #e5372b;
      text-decoration-thickness: 2px;
    }
    [part='clock'] {
      margin-right: 0.4em;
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
      #top {
        grid-area: players;
      }
      [part='players'] {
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

    /* The board takes the whole height, and its bar moves to the top of the other column. */
    @media ${ON_ITS_SIDE} {
      @container (min-width: 32em) {
        #frame {
          grid-template:
            'board bar' auto
            'board steps' auto
            'board players' auto
            'board side' minmax(0, 1fr) / minmax(0, 1fr) max(18em, 42%);
          gap: 0.3em 0.6em;
          height: calc(100svh - 1em);
        }
        #board {
          display: contents;
        }
        #board::part(board) {
          grid-area: board;
          max-height: 100%;
        }
        #board::part(below) {
          grid-area: bar;
        }
        #top {
          grid-area: players;
        }
        [part='players'] {
          grid-template-columns: repeat(2, minmax(0, 1fr));
        }
        [part='steps'] {
          grid-area: steps;
        }
        #side {
          grid-area: side;
          overflow-y: auto;
        }
        [part='moves'] {
          flex: 1 0 4em;
        }
      }
    }
  `;
