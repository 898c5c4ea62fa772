export * from './logic/index.js';
export type { PlayerEvent } from './play/director.js';
export { Player, type SavedPlay } from './player.js';
export type { MaterialChoice } from './view/body.js';
export type { Margins } from './view/camera.js';
export type { LevelSource, Surface } from './view/level.js';
export type { Looks } from './view/picture.js';
export type { Field, GameType, PlacedFixture, PlacedPiece } from './view/typed.js';
