/** Counted from 0 at the top left. */
export type Cell = [row: number, col: number];

/** Each ship's cells, in the order of the rules' `ships`. */
export type Fleet = Cell[][];

export type Level = "easy" | "normal" | "hard" | "admiral";

export type Preset = "classic" | "navale" | "mini" | "russian" | "german" | "salvo" | "arsenal";

/** How many of each weapon: 0 to 9. */
export interface Stock {
  bomb: number;
  torpedo: number;
  sonar: number;
}

export interface CustomRules {
  /** 5 to 15. */
  rows: number;
  /** 5 to 15. */
  cols: number;
  /** 1 to 20 lengths, each from 1 to 8. */
  ships: number[];
  touching: boolean;
  turn: "single" | "again" | "salvo";
  named: "sunk" | "hit";
  /** "columns" unless given. */
  letters?: "columns" | "rows";
  /** 1 unless given. */
  firstNumber?: 0 | 1;
  /** Land, where no ship lies and no shot falls. */
  islands?: Cell[];
  /** What each side starts with: none of a weapon that is left out. */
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
  /** A position in the rules' `ships`: for "sunk", and for "hit" where the rules name ships on every hit. */
  ship?: number;
}

/** One use of a weapon: around a cell, or along a row (from the left or right) or a column. */
export type Strike =
  | { weapon: "bomb" | "sonar"; cell: Cell }
  | { weapon: "torpedo"; from: "left" | "right" | "top" | "bottom"; line: number };

/** What sonar said. */
export interface Sounding {
  /** The centre of its 3×3 area. */
  cell: Cell;
  /** How many of that side's shots came before it. */
  after: number;
  /** Whether the area held a ship's cell not yet hit. */
  echo: boolean;
}

/** One move and its answers. */
export interface Volley {
  side: 0 | 1;
  /** For a bomb or a torpedo, every new cell that it struck. For sonar, none. */
  shots: Shot[];
  strike?: Strike;
  /** Only for sonar. */
  echo?: boolean;
}

export interface Wreck {
  /** A position in the rules' `ships`. */
  ship: number;
  /** The cells certain to be its own: fewer than its length while several lines of hits fit it. */
  cells: Cell[];
}

export interface SavedGame {
  version: 1;
  rules: Rules;
  /** The hunter of a solo game has none. */
  fleets: [Fleet | null, Fleet];
  first: 0 | 1;
  moves: (Cell[] | Strike)[];
}

export interface PlaceOptions {
  level: Level;
  /** A whole number below 2³². */
  seed: number;
  /** The opponent's shots in earlier games, oldest game first. */
  hunted?: Cell[][];
}

export interface ShotOptions {
  level: Level;
  /** A whole number below 2³². */
  seed: number;
  /** How many shots to fire at once: 1 unless given. */
  count?: number;
  /** The opponent's fleets in earlier games, oldest first. */
  past?: Fleet[];
  /** What the shooter's sonar has said. */
  soundings?: Sounding[];
}

export interface StrikeOptions extends ShotOptions {
  /** The weapons that the shooter has left. */
  stock: Partial<Stock>;
}

export interface Odds {
  /** False if the figures are estimates. */
  exact: boolean;
  /** How many layouts agree with the shots, in decimal. Ships of equal length count as different ships. */
  layouts: string;
  /** The chance of a ship, by row and column: 1 where one was hit. */
  cells: number[][];
}

/** Why a shot was costly. */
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
  | "slower";

/** Why a shot was good. */
export type Merit =
  | "certain"
  | "one-end"
  | "extends-line"
  | "beside-hit"
  | "open-water"
  | "likeliest"
  | "smallest-ship"
  | "sound";

export interface ReviewedShot {
  /** How much longer it makes the hunt than the best shot would, on average: from 0 to 1. */
  cost: number;
  /** What its answer saved (above 0) or cost. */
  luck: number;
  /** The chance that it had of a hit. */
  chance: number;
  /** The cell to have fired at, if this one was clearly worse. */
  better?: Cell;
  reason: Fault | Merit;
  /** The cells that the reason is about. */
  cells: Cell[];
  /** The length of the ship that the reason is about. */
  length?: number;
}

export interface Review {
  /** What the best known play averages under these rules. */
  par: number;
  /** What this play averages over a whole hunt, with the luck taken out. */
  score: number;
  /** What chance saved (above 0) or cost. In a finished hunt, `score - luck` is the number of shots. */
  luck: number;
  /** One for each shot, in the order fired. */
  shots: ReviewedShot[];
}

export type ErrorCode =
  | "argument"
  | "empty"
  | "format"
  | "off-board"
  | "alphabet"
  | "rules"
  | "no-layout"
  | "fleet"
  | "contradiction"
  | "repeated"
  | "shot-count"
  | "over"
  | "island"
  | "none-left"
  | "nothing-in-reach";

/** What every function throws. The module keeps working afterwards. */
export interface BattleshipError extends Error {
  code: ErrorCode;
}
