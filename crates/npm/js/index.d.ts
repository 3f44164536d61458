import type { Analysis, Board, CensusOptions, Comparison, Drawing, Extras, Failure, GoMap, GoOptions, GoRegions, GoReview, GoReviewedMove, Sente, SenteOptions, Settings, ValueRow, ValueTable, Winner } from "./types.js";

export type * from "./types.js";

/** Thrown for a single text that has no result. */
export class ThermographError extends Error implements Failure {
  start: number;
  end: number;
  field: Failure["field"];
  fixes: string[];
}

/** Takes one text, or a batch. In a batch an error takes the place of its result. */
export interface Command<Options, Result, Input = string> {
  (text: Input, options?: Options & Settings): Result;
  (texts: readonly Input[], options?: Options & Settings): (Result | { error: Failure })[];
}

/** The canonical form, temperature, mean, stops and walls. */
export const analyze: Command<Extras, Analysis>;

/** Who wins, and by which move, also on boards whose value is out of reach. */
export const outcome: Command<object, Winner>;

/** Tests a comparison such as `"G > H"`, or compares two positions. */
export const compare: Command<object, Comparison> & {
  (first: string, second: string, options?: Settings): Comparison;
  (firsts: readonly string[], second: string, options?: Settings): (Comparison | { error: Failure })[];
};

/** Up to what ambient each move is answered. By default the moves are Right's. */
export const sente: Command<SenteOptions, Sente>;

/** The regions of a sum, its account and its exact result. */
export const board: Command<object, Board>;

/** `onProgress` is called as each step is finished. If it gives `false`, a review or a table has only the steps so far. */
export interface Progress<Step> {
  onProgress?: (progress: { done: number; total: number; latest: Step }) => unknown;
}

/** The value of each position of a template such as `"Kayles(n)"`, who wins it, and how those repeat. */
export const census: {
  (template: string, options: CensusOptions & Settings & Progress<ValueRow> & { format: "csv" | "latex" }): string;
  (templates: readonly string[], options: CensusOptions & Settings & Progress<ValueRow> & { format: "csv" | "latex" }): (string | { error: Failure })[];
} & Command<CensusOptions & Progress<ValueRow>, ValueTable>;

/** A way to call `go`, which some of its options choose. */
export interface GoCommand<Options, Result> {
  (file: string | Uint8Array, options: GoOptions & Settings & Options): Result;
  (files: readonly (string | Uint8Array)[], options: GoOptions & Settings & Options): (Result | { error: Failure })[];
}

/** The marked regions or the map of a Go board, or the review of a game, from the text or the bytes of an SGF, GIB or NGF file, or of a diagram. */
export const go: GoCommand<{ review: true; sgf: true } & Progress<GoReviewedMove>, string> &
  GoCommand<{ review: true } & Progress<GoReviewedMove>, GoReview> &
  GoCommand<{ map: true } & Progress<GoMap>, GoMap> &
  Command<GoOptions, GoRegions, string | Uint8Array>;

/** A figure, as the text of an SVG file or a TikZ picture. */
export const draw: Command<Drawing, string>;

declare const compound: unique symbol;

/** What `sum` and `game` give. */
export interface Compound<Position> {
  readonly [compound]: Position;
}

/** Where a move leads. */
export type Option<Position> = Position | Compound<Position>;

/** An option that has fallen into independent parts. */
export function sum<Position>(...parts: Option<Position>[]): Compound<Position>;

/** An option whose value is known, as a text of the notation. */
export function game(text: string): Compound<never>;

/** Gives the canonical form of a position, as a text that the other functions read. */
export type Solver<Position> = (position: Option<Position>, options?: { budget?: number }) => string;

export interface RulesetOptions<Position> {
  /** Positions with the same key are solved once. By default it is the position's JSON. */
  key?: (position: Position) => string | number | bigint;
}

/** A game, from a function that gives each player's options. That is called once for each position. */
export function ruleset<Position>(
  optionsOf: (position: Position) => { left: Iterable<Option<Position>>; right: Iterable<Option<Position>> },
  options?: RulesetOptions<Position>,
): Solver<Position>;

/** Like `ruleset`, for a function that gives the options that both players have. */
export function impartial<Position>(optionsOf: (position: Position) => Iterable<Option<Position>>, options?: RulesetOptions<Position>): Solver<Position>;
