// Compiled by tsc and never run: the shipped types are exactly these, and refuse misuse.
import * as api from "../../dist/pkg/battleship.js";

type Cell = [row: number, col: number];
type Fleet = Cell[][];
type Level = "easy" | "normal" | "hard" | "admiral";
type Preset = "classic" | "navale" | "mini" | "russian" | "german" | "salvo" | "arsenal" | "small" | "medium";
type Stock = { bomb: number; torpedo: number; sonar: number };
type Sounding = { cell: Cell; after: number; echo: boolean };
type Strike =
  | { weapon: "bomb" | "sonar"; cell: Cell }
  | { weapon: "torpedo"; from: "left" | "right" | "top" | "bottom"; line: number };
type Rules =
  | Preset
  | {
      rows: number;
      cols: number;
      ships: number[];
      touching: boolean;
      turn: "single" | "again" | "salvo";
      named: "sunk" | "hit";
      letters?: "columns" | "rows";
      firstNumber?: 0 | 1;
      islands?: Cell[];
      weapons?: Partial<Stock>;
    };
type Shot = { cell: Cell; result: "miss" | "hit" | "sunk"; ship?: number };
type Options = { level: Level; seed: number };
type ShotOptions = Options & { count?: number; past?: Fleet[]; soundings?: Sounding[] };

/** Stricter than assignment both ways, which `any` would pass. */
type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
type Flat<T> = { [Key in keyof T]: T[Key] };
type AllTrue<Checks extends true[]> = Checks;

export type Checks = AllTrue<
  [
    Same<typeof api.parseCell, (rules: Rules, text: string, lang: string) => Cell>,
    Same<typeof api.placeFleet, (rules: Rules, options: Flat<Options & { hunted?: Cell[][] }>) => Fleet>,
    Same<typeof api.chooseShots, (rules: Rules, shots: Shot[], options: Flat<ShotOptions>) => Cell[]>,
    Same<
      typeof api.chooseStrike,
      (rules: Rules, shots: Shot[], options: Flat<ShotOptions & { stock: Partial<Stock> }>) => Strike | undefined
    >,
    Same<Parameters<typeof api.odds>, [rules: Rules, shots: Shot[], soundings?: Sounding[]]>,
    Same<ReturnType<typeof api.odds>, { exact: boolean; layouts: string; cells: number[][] }>,
    Same<typeof api.cellName, (rules: Rules, cell: Cell, lang: string) => string>,
    Same<typeof api.wrecks, (rules: Rules, shots: Shot[]) => { ship: number; cells: Cell[] }[]>,
    Same<ReturnType<api.Game["strike"]>, { side: 0 | 1; shots: Shot[]; strike?: Strike; echo?: boolean }>,
    Same<ReturnType<api.Game["stock"]>, Stock>,
    Same<Parameters<typeof api.review>, [rules: Rules, volleys: Shot[][]]>,
    Same<Omit<ReturnType<typeof api.review>, "shots">, { par: number; score: number; range?: [low: number, high: number]; luck: number }>,
    Same<Pick<api.Review["shots"][number], "cost" | "better">, { cost: number; better?: Cell }>,
    Same<ConstructorParameters<typeof api.Game>, [rules: Rules, fleets: [Fleet, Fleet], first: 0 | 1]>,
    Same<
      Pick<api.Game, "turn" | "winner" | "shotsAllowed">,
      { readonly turn: 0 | 1; readonly winner: 0 | 1 | undefined; readonly shotsAllowed: number }
    >,
    Same<Parameters<api.Game["fire"]>, [cells: Cell[]]>,
    Same<Parameters<api.Game["shots"]>, [side: 0 | 1]>,
    Same<ReturnType<api.Game["fire" | "shots"]>, Shot[]>,
  ]
>;

api.Game.restore(api.Game.solo(api.fullRules("arsenal"), []).save());

// @ts-expect-error: a torpedo has no cell
api.Game.solo("arsenal", []).strike({ weapon: "torpedo", cell: [0, 0] });
const puzzle: api.Puzzle = api.makePuzzle({ size: 8, grade: "medium", seed: 1 });
api.countSolutions(puzzle, api.explainPuzzle(puzzle).steps.length);

// @ts-expect-error: no such grade
api.makePuzzle({ size: 8, grade: "normal", seed: 1 });
// @ts-expect-error: no such preset
api.odds("chess", []);
// @ts-expect-error: the seed is required
api.placeFleet("classic", { level: "hard" });
