export const STYLES = `
:host { position: relative; display: flex; flex-direction: column; max-height: 100%; min-width: 0; }
:host([hidden]) { display: none; }
svg { flex: auto; min-height: 0; width: 100%; max-height: calc(100vh - 4.5em); outline: none; touch-action: manipulation;
  -webkit-user-select: none; user-select: none; -webkit-tap-highlight-color: transparent; }
.pente-stones circle { transform-box: fill-box; transform-origin: center; stroke-opacity: 0.45; }
.playable { cursor: pointer; }
svg:not(:focus-visible) .pente-cursor { display: none; }
[part='bar'] { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 0.25em 0.75em;
  min-height: 2.8em; padding-top: 0.4em; text-align: center; overflow-wrap: anywhere; }
[part~='result'], [part~='refusal'] { font-weight: bold; }
[part='captures'] { display: flex; gap: 0.6em; white-space: nowrap; }
[role='img']::before { content: ''; display: inline-block; width: 0.8em; height: 0.8em; margin-right: 0.3em;
  border-radius: 50%; background: var(--stone); box-shadow: 0 0 0 1px #888; }
button { min-height: 2.5em; padding: 0 0.9em; border: 1px solid #888; border-radius: 0.5em; font: inherit; cursor: pointer;
  color: inherit; background: #8882; }
[aria-pressed='true'], [part~='confirm'] { color: #fff; background: var(--pente-focus, #0b57d0); }
[aria-live] { position: absolute; width: 1px; height: 1px; overflow: hidden; }
`;
