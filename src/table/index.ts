/**
 * A game between people, with their names, clocks and offers. It has no timer and no network.
 * @module pente-rules/table
 */
export type { TableEvent } from '../game/table-events.js';
export type { TimeControl } from './clock.js';
export type { Offer } from './offers.js';
export type { TableRequest } from './requests.js';
export type { TableSave } from './save.js';
export { Table } from './table.js';
