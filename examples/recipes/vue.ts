import { Game } from 'pente-rules';
import { defineComponent, h, ref } from 'vue';

// A Game works in a plain ref. It never changes, so assign the next one.
export const Board = defineComponent(() => {
  const game = ref(Game.create({ size: 9 }));
  return () =>
    game.value.board.map((row, y) =>
      h(
        'div',
        row.map((stone, x) =>
          h(
            'button',
            {
              class: stone ?? 'empty',
              disabled: !game.value.isLegal({ x, y }),
              onClick: () => (game.value = game.value.place({ x, y })),
            },
            game.value.toPoint({ x, y }),
          ),
        ),
      ),
    );
});
