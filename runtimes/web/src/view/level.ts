import type { Object3D } from 'three';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';
import { type Cell, LevelError, readTables, type Tables } from '../logic/index.js';
import type { GameType } from './typed.js';

/** What a mesh is made of. Grips, plates and doors have a colour alone. */
export interface Surface {
  readonly id?: string;
  /** sRGB, as `#rrggbb`. */
  readonly color: string;
  readonly ladder?: boolean;
  /** From 0 to 1. */
  readonly glow?: number;
}

/** A level's light and air. Heights are on the picture of the opening view, in cells. */
interface LevelLook {
  readonly left?: string;
  readonly right?: string;
  readonly mist?: { readonly color: string; readonly top: number; readonly bottom: number };
  readonly water?: { readonly color: string; readonly height: number; readonly reflection: number };
}

export interface Settings {
  readonly title: string;
  readonly cellSize: number;
  readonly background: string;
  readonly haze: string;
  readonly shades: readonly (readonly number[])[];
  readonly materials: readonly Surface[];
  readonly look?: LevelLook;
  readonly types?: readonly GameType[];
}

export interface Framing {
  readonly pivot: Cell;
  readonly centre: readonly [number, number];
  readonly halfSize: readonly [number, number];
  readonly radius: number;
}

export interface Goal {
  /** From 1. */
  readonly stage: number;
  readonly hint: string;
  readonly up: Cell;
}

export interface Level {
  readonly tables: Tables;
  readonly settings: Settings;
  readonly framing: Framing;
  readonly root: Object3D;
}

export function nodesOfKind(root: Object3D, ...kinds: string[]): Object3D[] {
  const found: Object3D[] = [];
  root.traverse((node) => {
    if (kinds.includes(node.userData.kind as string)) found.push(node);
  });
  return found;
}

async function download(address: string | URL): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok) throw new LevelError(`${String(address)} could not be loaded: status ${response.status}.`);
  return response.arrayBuffer();
}

export type LevelSource = string | URL | ArrayBuffer | Uint8Array;

export async function loadLevel(source: LevelSource): Promise<Level> {
  const file = typeof source === 'string' || source instanceof URL ? await download(source) : source;
  const bytes = new Uint8Array(file);
  const tables = readTables(bytes);
  const { scene } = await new GLTFLoader().parseAsync(bytes.buffer, '');
  const [root] = nodesOfKind(scene, 'level');
  const framing = nodesOfKind(root, 'camera')[0].userData as Framing;
  return { tables, settings: root.userData as Settings, framing, root };
}
