<script setup>
import { Game } from 'pente-rules';
import 'pente-rules/element';
import { createEngine } from 'pente-rules/worker';
import { onUnmounted, ref } from 'vue';

const engine = createEngine();
const game = ref(Game.create('tournament'));
onUnmounted(engine.close);

async function onMove({ detail }) {
  game.value = detail.game;
  while (!game.value.isOver && game.value.seat === 1)
    game.value = game.value.apply((await engine.think(game.value, { level: 4 })).action);
}
</script>

<template>
  <pente-board :game.prop="game" seats="0" @move="onMove" />
</template>
