/**
 * The game, its rules, its events and the store.
 * @module pente-rules
 */
export type { PointInput, XY } from './board/point.js';
export type { Column, Point } from './support/point-name.js';
export { type ErrorCode, isPenteError, PenteError } from './support/errors.js';
export { type Action, type ActionInput, parseAction } from './game/actions.js';
export type { GameEvent, Phase } from './game/events.js';
export { Game } from './game/game.js';
export type { Outcome } from './game/outcome.js';
export type { Refusal } from './game/referee.js';
export type { GameSave } from './game/save.js';
export type { Setup } from './game/setup.js';
export { openingZone } from './rules/opening-zone.js';
export type { Color, Opening, Rules, Stone } from './rules/options.js';
export type { EndReason, ResignReason } from './rules/position.js';
export { resolveRules, type RulesInput, type RulesOptions } from './rules/resolve.js';
export type { Choice } from './rules/turns.js';
export { type VariantName, variants } from './rules/variants.js';
export { createStore, type Store, type StoreEvent, type StoreState } from './store/store.js';
