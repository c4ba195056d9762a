import { createSelector, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { type ActionInput, Game, type GameSave } from 'pente-rules';

interface PenteState {
  save: GameSave;
  refusal: string | null;
}

// Redux wants plain data, so the state holds the save and a selector rebuilds the Game.
const initialState: PenteState = { save: Game.create().toJSON(), refusal: null };

export const pente = createSlice({
  name: 'pente',
  initialState,
  reducers: {
    played({ save }: PenteState, { payload }: PayloadAction<ActionInput>): PenteState {
      const game = Game.fromJSON(save);
      const verdict = game.check(payload);
      return verdict.ok
        ? { save: game.apply(payload).toJSON(), refusal: null }
        : { save, refusal: verdict.message };
    },
  },
});

export const selectGame = createSelector([(state: { pente: PenteState }) => state.pente.save], (save) =>
  Game.fromJSON(save),
);
