import { Group, type Mesh, type Object3D, type Vector3 } from 'three';
import type { Board } from '../logic/index.js';
import { Air } from './air.js';
import type { MaterialChoice } from './body.js';
import { type Margins, PlayCamera } from './camera.js';
import { isMesh } from './copy.js';
import { Figure } from './figure.js';
import { Flags } from './flags.js';
import { type Level, nodesOfKind } from './level.js';
import { Marks } from './marks.js';
import { Mirrors } from './mirrors.js';
import type { Moment } from './moment.js';
import { moved, type Posture, restingOn } from './posture.js';
import { Scenery } from './scenery.js';
import { SceneryImages } from './scenery-images.js';
import { Shading } from './shading.js';
import { Sight } from './sight.js';
import { skyOf } from './sky.js';
import type { Sprites } from './sprites.js';
import { fixturesUnder, type PlacedFixture } from './typed.js';

export interface Looks {
  /** Stands on its origin with +y up, and faces +z. It is in metres, like the level. */
  readonly walker?: Object3D;
  /** Like the walker. */
  readonly flag?: Object3D;
  readonly material?: MaterialChoice;
}

/** All that is drawn, as three.js objects. */
export class Picture {
  /** In metres. */
  readonly object = new Group();
  readonly sky: Mesh;
  readonly air: Air;
  readonly scenery: Scenery;
  readonly images: SceneryImages;
  readonly sight: Sight;
  readonly flags: Flags;
  readonly marks: Marks;
  readonly fixtures: ReadonlyMap<string, PlacedFixture>;
  private readonly walker: Figure;
  private readonly flag: Figure;
  private heading: Vector3 | undefined;

  constructor(
    level: Level,
    private readonly board: Board,
    sprites: Sprites,
    looks: Looks,
  ) {
    const { cellSize } = level.settings;
    this.sky = skyOf(level.settings);
    this.scenery = new Scenery(level, board, looks.material);
    this.flags = new Flags(level, board, this.scenery);
    const mirrors = new Mirrors(this.scenery.bodies.flatMap((body) => body.pane ?? []));
    this.sight = new Sight(new PlayCamera(level.framing, cellSize), mirrors, new Shading(level.settings));
    this.images = new SceneryImages(this.scenery, this.sight);
    this.fixtures = fixturesUnder(this.images.real, board.tables);
    this.marks = new Marks(board, this.scenery, this.sight);
    [this.walker, this.flag] = (['walker', 'flag'] as const).map((which) => {
      const own = looks[which];
      return new Figure(
        own ?? sprites[which],
        own ? 1 / cellSize : 'sheet',
        this.sight,
        board.tables.walking === 'auto',
      );
    });

    const aboveAir = new Group().add(this.flag.object, this.walker.object, this.marks.object);
    this.air = new Air(level, this.sight, aboveAir);
    const cells = new Group().add(this.images.object, aboveAir);
    cells.scale.setScalar(cellSize);
    this.object.add(this.sight.view.camera, this.sky, cells, this.air.object);
  }

  show(moment: Moment, margins: Margins): void {
    const { view, mirrors, shading } = this.sight;
    const quarters = moment.quarters ?? this.board.viewOf(moment.state);
    view.aim(quarters, margins);
    shading.turnTo(quarters);
    this.air.follow();
    this.scenery.show(moment);
    mirrors.update(view.toViewer);
    this.images.update();
    this.showFigures(moment);
  }

  showFigures(moment: Moment): void {
    this.flag.show(this.flags.posturesAt(moment));
    this.heading = moment.walker?.at(-1)?.heading ?? this.heading;
    this.walker.show(moment.walker ?? [this.standingWalker(moment)]);
  }

  nodeOf(id: string): Object3D | undefined {
    const isIt = (node: Object3D) => node.userData.id === id;
    const node = nodesOfKind(this.images.real, 'piece', 'mirror', 'fixture').find(isIt);
    if (node) return node;
    for (const body of this.scenery.bodies) {
      const prop = body.props.find(isIt);
      if (!prop) continue;
      if (!prop.parent) this.nodeOf(body.id)?.add(prop);
      return prop;
    }
    return undefined;
  }

  private standingWalker({ state, change }: Moment): Posture {
    const resting = { ...restingOn(this.board, state, state.place), heading: this.heading };
    const carrier = this.board.carrierOf(state);
    if (carrier === undefined || this.board.stanceOf(change?.to ?? state, carrier).absent) return resting;
    const riding = moved(resting, this.scenery.driftOf(this.scenery.bodyOf(carrier), state));
    // On its way, the carrier has left the seams behind.
    return riding.feet.distanceTo(resting.feet) < 0.3 ? riding : { ...riding, lift: 0 };
  }

  /** Frees what the graphics card holds. A game's own geometry is sent again if it is drawn again. */
  dispose(): void {
    this.object.removeFromParent();
    this.air.dispose();
    this.object.traverse((node) => {
      if (!isMesh(node)) return;
      for (const resource of [node.geometry, node.material].flat()) resource.dispose();
    });
  }
}
