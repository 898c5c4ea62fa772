// The compiled rules as an export holds them. playable.md in Sightline's manual says what each field means.

export type Cell = readonly [x: number, y: number, z: number];
export type Side = '-x' | '+x' | '-y' | '+y' | '-z' | '+z';
/** The feet, from the low corner of a cell, and the up if it is not the place's own. */
export type Posture = readonly number[];

export type Condition =
  readonly [kind: 'in', part: number, ...ranges: number[]] | readonly [kind: 'all' | 'any', ...conditions: number[]];
export type Notch = readonly [stance: number, direction: number, condition: number, number: number];
export type Change = readonly [part: number, ...stances: number[]];
export type Member = readonly [part: number, direction: number];
export type Join = readonly [from: number, to: number, condition: number, path: number];
/** Something by its number, and the condition under which it applies. */
export type While = readonly [which: number, condition: number];

/** A colour is `#rrggbb`, a reference is an id, and a level is its path in the project. `""` stands for none. */
export type Value = number | string | boolean;
/** By the ids of their fields. */
export type Values = Readonly<Record<string, Value>>;

/** One that is no plate, door or prop. */
export interface Fixture {
  readonly id: string;
  readonly kind: string;
  readonly values?: Values;
}

export interface Stance {
  readonly at: Cell;
  readonly offset?: Cell;
  readonly turn?: number;
  readonly absent?: boolean;
  readonly locked?: boolean;
  readonly paint?: string;
  readonly notches?: readonly Notch[];
  readonly apart?: number;
}

export interface Part {
  readonly id?: string;
  readonly stances: readonly Stance[];
}

export interface Place {
  readonly at: Cell;
  readonly up?: Side;
  readonly stands?: readonly (readonly [condition: number, posture?: Posture])[];
  readonly plates?: readonly While[];
  readonly goals?: readonly While[];
  readonly fixtures?: readonly While[];
  readonly carriers?: readonly While[];
  readonly rides?: readonly (readonly [notch: number, place: number, condition: number, apart: number])[];
  readonly bars?: readonly number[];
  readonly carried?: readonly (readonly [part: number, from: number, to: number, place: number])[];
}

export interface Path {
  readonly kind: string;
  readonly effort: number;
  readonly legs: readonly (readonly Posture[])[];
  readonly nearer?: number;
}

export interface Plate {
  readonly id: string;
  readonly present: number;
  readonly covered: number;
  readonly then: readonly Change[];
  readonly release?: readonly Change[];
}

export interface Tables {
  readonly version: number;
  /** Differs whenever the rest does. */
  readonly fingerprint?: string;
  readonly walking: 'free' | 'auto';
  readonly views: readonly number[];
  readonly parts: readonly Part[];
  readonly conditions: readonly Condition[];
  readonly trains: readonly (readonly Member[])[];
  readonly places: readonly Place[];
  readonly joins: readonly Join[];
  readonly paths: readonly Path[];
  readonly plates: readonly Plate[];
  readonly fixtures?: readonly Fixture[];
  readonly stages: readonly { readonly then: readonly Change[] }[];
}
