/**
 * The engine in a Worker, so that a page or a server stays responsive while it thinks.
 * @module pente-rules/worker
 */
export { type Abortable, createEngine, type Engine } from './engine.js';
export type { WorkerLike } from './thread.js';
