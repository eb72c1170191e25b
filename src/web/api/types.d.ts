/** A position on the board. Rows and columns count from 0 at the top left. */
export type Cell = [row: number, col: number];

/** The cells of each ship. The ships are in the order of the rules' `ships`. */
export type Fleet = Cell[][];

export type Level = "easy" | "normal" | "hard" | "admiral";

export type Preset = "classic" | "navale" | "mini" | "russian" | "german" | "salvo" | "arsenal" | "small" | "medium";

/** The number of each weapon, from 0 to 9. */
export interface Stock {
  bomb: number;
  torpedo: number;
  sonar: number;
}

export interface CustomRules {
  /** The number of rows, from 5 to 15. */
  rows: number;
  /** The number of columns, from 5 to 15. */
  cols: number;
  /** The length of each ship. There are 1 to 20 ships, each from 1 to 8 cells long. */
  ships: number[];
  /** Whether ships may lie next to each other. */
  touching: boolean;
  /** Whether a turn is one shot, goes on after a hit, or is a salvo of several shots. */
  turn: "single" | "again" | "salvo";
  /** Whether an answer names the ship only when it sinks, or on every hit. */
  named: "sunk" | "hit";
  /** The axis that is labelled with letters. The default is "columns". */
  letters?: "columns" | "rows";
  /** The first label of the numbered axis. The default is 1. */
  firstNumber?: 0 | 1;
  /** The cells that are land. No ship may lie on one, and no shot may be fired at one. */
  islands?: Cell[];
  /** The weapons that each side starts with. A weapon that is left out has a count of 0. */
  weapons?: Partial<Stock>;
}

/** Rules with every field filled in. */
export interface FullRules extends Required<CustomRules> {
  weapons: Stock;
}

export type Rules = Preset | CustomRules;

export interface Shot {
  cell: Cell;
  result: "miss" | "hit" | "sunk";
  /** The ship's index in the rules' `ships`. A "sunk" always has it, and a "hit" has it if `named` is "hit". */
  ship?: number;
}

/** One use of a weapon. A bomb or sonar is centred on `cell`. A torpedo runs along the row or column `line`. */
export type Strike =
  | { weapon: "bomb" | "sonar"; cell: Cell }
  | { weapon: "torpedo"; from: "left" | "right" | "top" | "bottom"; line: number };

/** The result of one use of sonar. */
export interface Sounding {
  /** The centre of its 3×3 area. */
  cell: Cell;
  /** The number of shots that the side had fired before it. */
  after: number;
  /** Whether the area held a part of a ship that had not been hit. */
  echo: boolean;
}

/** One move and its answers. */
export interface Volley {
  side: 0 | 1;
  /** The shots fired. A bomb or a torpedo has one for each new cell that it struck, and sonar has none. */
  shots: Shot[];
  strike?: Strike;
  /** Whether sonar found a ship. Other moves do not have this field. */
  echo?: boolean;
}

/** A ship that has been sunk. */
export interface Wreck {
  /** The ship's index in the rules' `ships`. */
  ship: number;
  /** The cells that are certain to be its own. They are fewer than its length while several lines of hits fit it. */
  cells: Cell[];
}

export interface SavedGame {
  version: 1;
  rules: Rules;
  /** Each side's own ships. In a solo game, side 0 has `null`. */
  fleets: [Fleet | null, Fleet];
  first: 0 | 1;
  moves: (Cell[] | Strike)[];
}

export interface PlaceOptions {
  level: Level;
  /** The seed of the random choices, which is a whole number below 2³². */
  seed: number;
  /** The opponent's shots in earlier games, oldest game first. */
  hunted?: Cell[][];
}

export interface ShotOptions {
  level: Level;
  /** The seed of the random choices, which is a whole number below 2³². */
  seed: number;
  /** The number of shots to fire at once. The default is 1. */
  count?: number;
  /** The opponent's fleets in earlier games, oldest first. */
  past?: Fleet[];
  /** The results of the shooter's sonar so far. */
  soundings?: Sounding[];
}

export interface StrikeOptions extends ShotOptions {
  /** The weapons that the shooter has left. */
  stock: Partial<Stock>;
}

export interface Odds {
  /** Whether the figures are exact. If not, they are estimates. */
  exact: boolean;
  /** The number of layouts that fit the shots, in decimal. Ships of equal length count as different ships. */
  layouts: string;
  /** The chance that each cell holds a ship, by row and then column. It is 1 where a ship was hit. */
  cells: number[][];
}

/** The reasons for which a shot can be poor. */
export type Fault =
  | "no-fit"
  | "beside-ship"
  | "ruled-out"
  | "hit-left"
  | "off-line"
  | "overlap"
  | "near-miss"
  | "cramped"
  | "less-likely"
  | "slower"
  | "weapon-unused"
  | "weapon-misaimed"
  | "weapon-early"
  | "weapon-wasted";

/** The reasons for which a shot can be good. */
export type Merit =
  | "certain"
  | "one-end"
  | "extends-line"
  | "beside-hit"
  | "open-water"
  | "likeliest"
  | "smallest-ship"
  | "sound"
  | "weapon-well-used";

export interface ReviewedShot {
  /** The shots that this one adds to the game on average, compared with the best shot. Only a weapon can cost over 1. */
  cost: number;
  /** The number of shots that its result saved (above 0) or cost (below 0). */
  luck: number;
  /** The chance that this shot would hit. */
  chance: number;
  /** A better cell to have fired at. It is given only if this one was clearly worse. */
  better?: Cell;
  /** The weapon to have used and its target, if that was the best move and this was another. */
  betterStrike?: Strike;
  reason: Fault | Merit;
  /** The cells that the reason is about. */
  cells: Cell[];
  /** The length of the ship that the reason is about. */
  length?: number;
}

export interface Review {
  /** The average number of shots that the best known play needs under these rules. */
  par: number;
  /** The average number of shots that play like this needs to sink a fleet, with the luck taken out. */
  score: number;
  /** The lowest and highest that the score could be. It is given only if an unfinished hunt's `score` may be too kind. */
  range?: [low: number, high: number];
  /** The shots that luck saved (above 0) or cost. Once the fleet is sunk, `score - luck` is the number fired. */
  luck: number;
  /** The review of each shot, in the order fired. */
  shots: ReviewedShot[];
}

/** A logic puzzle. Ships never touch, even at a corner. */
export interface Puzzle {
  /** How many ship cells each row has. There are 5 to 15 rows. */
  rows: number[];
  /** How many ship cells each column has. There are 5 to 15 columns. */
  cols: number[];
  /** 1 to 20 lengths, each from 1 to 8. */
  ships: number[];
  given: { cell: Cell; is: Piece }[];
}

/** What a given cell shows. "left" is a ship's leftmost cell, and "single" a ship of one cell. */
export type Piece = "water" | "single" | "middle" | "top" | "bottom" | "left" | "right";

export type Grade = "easy" | "medium" | "hard" | "expert";

export interface PuzzleOptions {
  /** 6, 8, 10 or 12. */
  size: number;
  grade: Grade;
  seed: number;
}

/** The count, the cell or the ships that a step or a conflict is about. It has exactly one of these fields. */
export interface PuzzleSubject {
  row?: number;
  col?: number;
  cell?: Cell;
  length?: number;
}

export interface PuzzleStep {
  technique: string;
  /** The cells that it proves to be water. */
  water: Cell[];
  /** The cells that it proves to be ship. */
  ship: Cell[];
  about: PuzzleSubject;
  /** The cells that it rests on. */
  cells: Cell[];
  /** For a what-if: the steps that would follow from the opposite, and the conflict in which each case ends. */
  cases?: { steps: PuzzleStep[]; conflict: string; about: PuzzleSubject; cells: Cell[] }[];
}

export interface PuzzleExplanation {
  /** The grade of the hardest step. It is missing if the steps do not settle every cell. */
  grade?: Grade;
  steps: PuzzleStep[];
}

export type ErrorCode =
  | "argument"
  | "empty"
  | "format"
  | "off-board"
  | "alphabet"
  | "rules"
  | "no-layout"
  | "too-hard"
  | "fleet"
  | "contradiction"
  | "repeated"
  | "shot-count"
  | "over"
  | "island"
  | "none-left"
  | "nothing-in-reach";

/** The error that every function throws. The module keeps working after one. */
export interface BattleshipError extends Error {
  code: ErrorCode;
}
