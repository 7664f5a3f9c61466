import type { z } from 'zod';
import type { Labels } from '../../dice/dice';
import type { Card, View } from '../../formats/card';
import type { Pack } from '../../packs/read';
import { type Registry } from '../../packs/registry';
import type { TrialDice } from '../../rules/battle/trials';
import type { RulesContext } from '../../rules/model/context';
import type { Ruleset } from '../../rules/model/ruleset';

export const TOPICS = [
  'Look-ups',
  'Dice',
  'Games',
  'Characters',
  'Combat',
  'Battles',
  'Treasure',
  'Dungeons',
  'Exploration',
  'Campaign',
  'Wilderness',
  'Sea',
  'Town',
  'Strongholds',
  'Blackmoor',
  'Odds',
  'Packs',
  'Imports',
  'Foundry',
] as const;
export type Topic = (typeof TOPICS)[number];

export type Parsed<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;
export type Given<Shape extends z.ZodRawShape> = z.input<z.ZodObject<Shape>>;

/** Rules hand over their own frozen data, so a result may be read-only all the way down. */
export type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;

/** The rules that a request is under, and who reads its answer. */
export interface ViewContext extends RulesContext {
  readonly view: View;
}

export interface Context extends ViewContext {
  /** Where the ruleset came from, and the packs that are in it. */
  readonly registry: Registry;
  readonly packs: readonly Pack[];
  /** The names of the options that only the packs set. */
  readonly packOptions: readonly string[];
  /** A `GET` address for one of the service's own routes: absolute under `PUBLIC_URL`, and signed if need be. */
  link(route: string, query: Readonly<Record<string, string>>): string;
}

export interface ActionContext extends Context {
  readonly seed: string;
  /** The caller sent faces, so the seed alone would not give the same answer. */
  readonly suppliedDice: boolean;
}

interface SimulationContext extends Context {
  readonly seed: string;
  readonly trialDice: TrialDice;
}

export interface FileBody {
  /** The input field that takes the file's text. */
  readonly field: string;
  /** Tells a JSON file from the JSON of an input. Left out, a file lacks `field` and has a field that no input has. */
  isFile?(json: Readonly<Record<string, unknown>>): boolean;
}

interface Declaration<Shape extends z.ZodRawShape> {
  /** The GraphQL field, the OpenAPI `operationId` and the library export. */
  readonly name: string;
  /** `{name}` marks a path parameter. */
  readonly route: `/v1/${string}`;
  readonly topic: Topic;
  /** Its first sentence serves as the title. */
  readonly description: string;
  /** The operation's own fields. `ruleset`, `view` and the rest of the common ones are added to them. */
  readonly input: Shape;
  /** A request that works as it stands. */
  readonly example: Given<Shape> & { readonly seed?: string; readonly ruleset?: Ruleset['id'] };
  /** Lets a REST call send a file as its whole body. */
  readonly file?: FileBody;
  /** For what only some rulesets have. */
  availableIn?(ruleset: Ruleset): boolean;
  /** In the units of `LIMITS.cost`; 1 when left out. */
  cost?(input: Parsed<Shape>, context: RulesContext): number;
}

/** Rolls nothing: a GraphQL query. A `GET` has flat arguments; a `POST` has one `input`. */
export interface Query<Shape extends z.ZodRawShape, Output extends z.ZodType> extends Declaration<Shape> {
  readonly method: 'GET' | 'POST';
  /** An object type with a card. */
  readonly output: Output;
  run(input: Parsed<Shape>, context: Context): Frozen<z.output<Output>>;
}

interface Enveloped<Shape extends z.ZodRawShape, Result extends z.ZodType> extends Declaration<Shape> {
  readonly result: Result;
  /** One line. */
  summary(result: z.output<Result>, view: View, context: RulesContext): string;
  /** The result's own card. The envelope adds the dice and the seed. */
  card(result: z.output<Result>, view: View, context: RulesContext): Card;
  foundry?(result: z.output<Result>, context: RulesContext): unknown;
}

/** Rolls dice or changes a state: a mutation and a `POST`, answered in the envelope. */
export interface Action<Shape extends z.ZodRawShape, Result extends z.ZodType> extends Enveloped<Shape, Result> {
  readonly labels: Labels;
  /** For a state that keeps its own seed, which then serves whenever the request has none. */
  seed?(input: Parsed<Shape>): string;
  run(input: Parsed<Shape>, context: ActionContext): Frozen<z.output<Result>>;
}

/** An action that takes no `dice` and logs none. */
export interface Simulation<Shape extends z.ZodRawShape, Result extends z.ZodType> extends Enveloped<Shape, Result> {
  run(input: Parsed<Shape>, context: SimulationContext): Frozen<z.output<Result>>;
}

export interface FileContent {
  readonly filename: string;
  readonly body: string | Uint8Array;
}

/** A picture or an export. REST only: a `POST` of the input, or a `GET` when it is flat. */
export interface Download<Shape extends z.ZodRawShape> extends Declaration<Shape> {
  readonly contentType: string;
  /** Left out when nothing is rolled; the download then takes no `seed` or `dice`. */
  readonly labels?: Labels;
  run(input: Parsed<Shape>, context: ActionContext): FileContent;
}

export type Operation =
  | ({ readonly kind: 'query' } & Query<z.ZodRawShape, z.ZodType>)
  | ({ readonly kind: 'action' } & Action<z.ZodRawShape, z.ZodType>)
  | ({ readonly kind: 'simulation' } & Simulation<z.ZodRawShape, z.ZodType>)
  | ({ readonly kind: 'download' } & Download<z.ZodRawShape>);

export function defineQuery<Shape extends z.ZodRawShape, Output extends z.ZodType>(
  query: Query<Shape, Output>,
): { readonly kind: 'query' } & Query<Shape, Output> {
  return { kind: 'query', ...query };
}

export function defineAction<Shape extends z.ZodRawShape, Result extends z.ZodType>(
  action: Action<Shape, Result>,
): { readonly kind: 'action' } & Action<Shape, Result> {
  return { kind: 'action', ...action };
}

export function defineSimulation<Shape extends z.ZodRawShape, Result extends z.ZodType>(
  simulation: Simulation<Shape, Result>,
): { readonly kind: 'simulation' } & Simulation<Shape, Result> {
  return { kind: 'simulation', ...simulation };
}

export function defineDownload<Shape extends z.ZodRawShape>(
  download: Download<Shape>,
): { readonly kind: 'download' } & Download<Shape> {
  return { kind: 'download', ...download };
}
