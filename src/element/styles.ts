/** Prettier formats a template with this tag as CSS. */
export const css = String.raw;

/** A media query for a phone that is held sideways. */
export const ON_ITS_SIDE = '(orientation: landscape) and (max-height: 30em)';

/** For all three elements. */
export const SHARED_STYLES = css`
  :host([hidden]),
  [hidden] {
    display: none !important;
  }

  .stone::before {
    content: '';
    display: inline-block;
    width: 0.8em;
    height: 0.8em;
    margin-right: 0.3em;
    border: 1px solid #888;
    border-radius: 50%;
    background: var(--stone);
    vertical-align: -0.05em;
    forced-color-adjust: none;
  }

  button {
    min-height: 2.4em;
    padding: 0 0.7em;
    border: 1px solid #888;
    border-radius: 0.5em;
    background: #8882;
    color: inherit;
    font: inherit;
    line-height: 1.1;
    cursor: pointer;
    touch-action: manipulation;
  }
  button[aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }

  button[aria-pressed='true'],
  button[aria-current='true'],
  button[part~='confirm'] {
    --ink: #fff;
    background: var(--pente-focus, #0b57d0);
    color: var(--pente-on-focus, var(--ink));
  }
  @supports (color: lch(from red l c h)) {
    button[aria-pressed='true'],
    button[aria-current='true'],
    button[part~='confirm'] {
      /* White on a dark color, and black on a light one. */
      --ink: lch(from var(--pente-focus, #0b57d0) calc((49.5 - l) * 1000) 0 0);
    }
  }
  @media (forced-colors: active) {
    button[aria-pressed='true'],
    button[aria-current='true'] {
      outline: 2px solid Highlight;
    }
  }

  #announcer {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
`;

export const STYLES =
  SHARED_STYLES +
  css`
    :host {
      position: relative;
      display: flex;
      flex-direction: column;
      min-width: 0;
      max-height: 100%;
    }

    svg {
      flex: auto;
      width: 100%;
      min-height: 0;
      max-height: calc(100vh - 6.5em);
      max-height: calc(100svh - 6.5em);
      outline: none;
      touch-action: manipulation;
      -webkit-user-select: none;
      user-select: none;
      -webkit-tap-highlight-color: transparent;
    }
    svg:not(:focus-visible) .pente-cursor {
      display: none;
    }
    .pente-stones circle {
      transform-box: fill-box;
      transform-origin: center;
      stroke-opacity: 0.45;
    }
    .playable {
      cursor: pointer;
    }

    #below {
      flex: none;
      container-type: inline-size;
    }

    /* Its height never depends on what it holds, so no point moves between two taps. */
    [part='bar'] {
      display: flex;
      align-items: center;
      justify-content: center;
      gap: 0.15em 0.75em;
      box-sizing: border-box;
      height: 2.8em;
      padding-top: 0.3em;
      line-height: 1.2;
      text-align: center;
    }
    [part='bar'].full {
      flex-direction: column;
      height: 5.4em;
    }
    @container (min-width: 38em) {
      [part='bar'].full {
        flex-direction: row;
        height: 3em;
      }
    }

    #status {
      min-height: 0;
      max-height: 100%;
      padding: 0.05em 0;
      overflow: auto;
      overflow-wrap: anywhere;
    }
    [part~='result'],
    [part~='refusal'] {
      font-weight: bold;
    }

    #controls {
      display: flex;
      flex: none;
      align-items: center;
      gap: 0.4em;
      max-width: 100%;
    }
    #controls button {
      min-width: 0;
      height: 2.4em;
      overflow: hidden;
    }
    [part='captures'] {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 0 0.6em;
      white-space: nowrap;
    }
  `;
