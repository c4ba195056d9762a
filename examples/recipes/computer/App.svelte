<script>
  import { Game } from 'pente-rules';
  import 'pente-rules/element';
  import { createEngine } from 'pente-rules/worker';
  import { onDestroy } from 'svelte';

  const engine = createEngine();
  let game = $state.raw(Game.create('tournament'));
  onDestroy(engine.close);

  async function onmove({ detail }) {
    game = detail.game;
    while (!game.isOver && game.seat === 1)
      game = game.apply((await engine.think(game, { level: 4 })).action);
  }
</script>

<pente-board {game} seats="0" {onmove}></pente-board>
