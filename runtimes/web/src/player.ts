import { type Mesh, type Object3D, type OrthographicCamera, Vector2, Vector3 } from 'three';
import { Keys } from './input/keys.js';
import { Pointer } from './input/pointer.js';
import { moverAt, pointedAt } from './input/pointing.js';
import { type Deed, Game, type SavedState, type State } from './logic/index.js';
import { Director } from './play/director.js';
import type { Margins } from './view/camera.js';
import { type Level, type LevelSource, loadLevel } from './view/level.js';
import { type Looks, Picture } from './view/picture.js';
import { vectorOf } from './view/space.js';
import { loadSprites } from './view/sprites.js';
import { type GameType, type PlacedFixture, type PlacedPiece, piecesUnder } from './view/typed.js';

/** After a stall, such as a hidden tab, play goes on from where it was. */
const longestFrame = 0.5;

export interface SavedPlay extends SavedState {
  readonly moves?: number;
}

/** Shows a level in a three.js scene, and lets the player play it on a canvas. */
export class Player {
  /** Add this to the scene. It is in metres, and may be moved, turned or evenly scaled. */
  readonly object: Object3D;
  /** Render with this: the illusions and the mirrors hold for no other. */
  readonly camera: OrthographicCamera;
  readonly sky: Mesh;
  /** Lays mist, water and haloes over the picture. It is hidden in a level that has none. */
  readonly air: Mesh;
  /** For reading. It is ahead of the picture while a walk or a change plays out. */
  readonly game: Game;
  readonly title: string;
  /** The sky's colours at the top and at the bottom, as `#rrggbb`. */
  readonly skyColors: readonly [string, string];
  /** The colour of the water, or else of the mist, if the level has either. */
  readonly airColor: string | undefined;
  /** The designer's words for each stage. */
  readonly hints: readonly string[];
  /** The kinds of fixture and the types of piece that the designer has defined. */
  readonly types: readonly GameType[];
  /** Each that is no plate, door or prop. Nothing is drawn for them. */
  readonly fixtures: readonly PlacedFixture[];
  readonly pieces: readonly PlacedPiece[];
  /** Calls a listener when something shows. Returns a function that ends this. */
  readonly on: Director['on'];

  private readonly director: Director;
  private readonly pointer: Pointer;
  private readonly keys: Keys;
  private readonly ending = new AbortController();
  private margins: Margins = { top: 0, right: 0, bottom: 0, left: 0 };
  private isStale = true;
  private hasBegun = false;
  private lastTime: number | undefined;

  /** Rejects with a LevelError if the file cannot be played. */
  static async load(source: LevelSource, canvas: HTMLElement, looks: Looks = {}): Promise<Player> {
    const [level, sprites] = await Promise.all([loadLevel(source), loadSprites()]);
    const game = new Game(level.tables);
    return new Player(level, game, new Picture(level, game.board, sprites, looks), canvas);
  }

  private constructor(
    { settings }: Level,
    game: Game,
    private readonly picture: Picture,
    private readonly canvas: HTMLElement,
  ) {
    this.game = game;
    this.object = picture.object;
    this.camera = picture.sight.view.camera;
    this.sky = picture.sky;
    this.air = picture.air.object;
    this.title = settings.title;
    this.skyColors = [settings.background, settings.haze];
    this.airColor = (settings.look?.water ?? settings.look?.mist)?.color;
    this.hints = picture.flags.hints;
    this.types = settings.types ?? [];
    this.fixtures = [...picture.fixtures.values()];
    this.pieces = piecesUnder(picture.images.real);
    this.director = new Director(game, picture);
    this.on = this.director.on.bind(this.director);
    this.pointer = new Pointer(this.director, canvas, this.ending.signal);
    this.keys = new Keys(this.director, canvas, this.ending.signal);
    this.on('began', () => (this.hasBegun = true));
    this.on('redraw', () => {
      this.isStale = true;
      this.lastTime ??= performance.now();
    });
  }

  /** The state that the picture shows. */
  get shown(): State {
    return this.director.shown;
  }

  /** Drags and turns of the view, less those that were undone. */
  get moves(): number {
    return this.director.moves;
  }

  get canUndo(): boolean {
    return this.director.canUndo;
  }

  /** Whether something is being dragged, or is playing out. */
  get isBusy(): boolean {
    return !this.hasBegun || this.director.activity !== undefined;
  }

  /** Whether the keys have taken hold of a mover. */
  get isSteering(): boolean {
    return this.director.drag?.isSteered ?? false;
  }

  /** Call it before each frame. Returns whether the picture has changed. */
  update(): boolean {
    const { director, picture, canvas } = this;
    // Not earlier, so that the game's listeners hear how the level opens.
    if (!this.hasBegun) director.begin();
    const size = new Vector2(canvas.clientWidth || 1, canvas.clientHeight || 1);
    const { view } = picture.sight;
    const scale = this.object.getWorldScale(new Vector3()).y || 1;
    // Turning the object changes the last digits of its scale.
    const isResized = !size.equals(view.size) || Math.abs(scale / view.worldScale - 1) > 1e-9;
    const hasChanged = this.isStale || director.isMoving || isResized;
    const now = performance.now();
    director.advance(Math.min((now - (this.lastTime ?? now)) / 1000, longestFrame));
    view.size.copy(size);
    view.worldScale = scale;
    if (hasChanged) {
      picture.show(director.moment, this.margins);
      const lit = this.pointer.look() ?? director.drag?.part ?? (director.activity ? undefined : this.keys.lit);
      const hint = director.activity && !director.drag ? undefined : director.hint;
      picture.marks.show(director.shown, { lit, hint, ripple: director.ripple });
    } else {
      // A game's own walker may be moving its limbs.
      picture.showFigures(director.moment);
    }
    this.isStale = false;
    this.lastTime = director.isMoving ? now : undefined;
    return hasChanged;
  }

  /** Takes back the last move, with all that followed from it, or the last walk. */
  undo(): void {
    this.director.undo();
  }

  restart(): void {
    this.director.begin();
  }

  /** To the next turn of the view that the level allows: -1 to the left, and 1 to the right. */
  turnView(way: -1 | 1): void {
    this.director.swing()?.release(way);
  }

  save(): SavedPlay {
    return { ...this.game.save(), moves: this.moves };
  }

  /** Throws a RangeError, with nothing changed, if that was not saved from this level. Nothing is left to undo. */
  restore(saved: SavedPlay): void {
    const { moves = 0 } = saved;
    this.game.restore(saved);
    this.director.begin(this.game.state, Number.isInteger(moves) && moves > 0 ? moves : 0);
  }

  /** Marks a drag or a walk in the picture, until the player does something. */
  suggest(deed: Deed | undefined): void {
    this.director.hint = deed;
    this.director.redraw();
  }

  /** Keeps the level clear of a game's own buttons and text. */
  setMargins(margins: Partial<Margins>): void {
    this.margins = { ...this.margins, ...margins };
    this.director.redraw();
  }

  /** Asks for a frame, after a game has changed something that it added to the level. */
  redraw(): void {
    this.director.redraw();
  }

  /** The node of a piece, a mirror, a fixture or a prop. What is added to it moves with it, and is not reflected. */
  nodeOf(id: string): Object3D | undefined {
    return this.picture.nodeOf(id);
  }

  /** Where a point, in cells, shows on the canvas, in CSS pixels. */
  pixelOf(point: readonly number[]): { x: number; y: number } {
    const { x, y } = this.picture.sight.view.pixelOf(vectorOf(point));
    return { x, y };
  }

  /** What a drag from that pixel would take hold of, and the places that a click on it may mean. */
  pick(
    x: number,
    y: number,
  ): { mover?: { id: string; point: number[]; isReflected: boolean }; places: readonly number[] } {
    const { picture, game } = this;
    const pixel = new Vector2(x, y);
    const hit = moverAt(picture, game.board, pixel)?.hit;
    const isReflected = hit?.reflection.elements.includes(-1) ?? false;
    const places = pointedAt(picture, game.board, game.state, pixel)?.places ?? [];
    return { mover: hit && { id: hit.body.id, point: hit.point.toArray(), isReflected }, places };
  }

  /** Takes the level out of the scene, and stops listening to the canvas. */
  dispose(): void {
    this.ending.abort();
    this.picture.dispose();
  }
}
