import type { Game } from 'pente-rules';
import 'pente-rules/element';
import { encodeGame } from 'pente-rules/notation';
import { renderSvg } from 'pente-rules/svg';
import type { ReactNode } from 'react';

// The picture takes the room that the board and its bar will need.
const STYLE =
  'pente-board > svg { display: block; width: 100%; height: auto; max-height: calc(100svh - 6.5em); padding-bottom: 2.8em }';

export function Diagram({ game }: { game: Game }): ReactNode {
  return (
    <>
      <style>{STYLE}</style>
      <pente-board link={encodeGame(game)} seats="" dangerouslySetInnerHTML={{ __html: renderSvg(game) }} />
    </>
  );
}
