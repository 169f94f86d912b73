// What the box sends. Every text is a finished sentence in the phone's language.

export type Point = [number, number];
export type Pose = { x_mm: number; y_mm: number; heading_deg: number };
export type Command = { type: string; prompt?: string | null; [field: string]: unknown };
export type Wind = { from_deg: number; strength: number | null; mark: number | null };

export interface Shape {
  kind: "line" | "polygon" | "mark";
  role: string;
  points: Point[];
  holes?: Point[][];
  label?: string | null;
  side?: string | null;
}

export interface Ruling {
  title: string;
  verdict: string;
  answer: "yes" | "no" | "close" | "plain";
  reasons: { rule: string | null; text: string }[];
  dice: number | null;
  needs: number | null;
  sides: number;
  low: boolean;
  odds_title: string | null;
  odds: { outcome: string; probability: number }[];
  shapes: Shape[];
  pair: [string, string] | null;
  keep_picture: boolean;
}

export interface Choice {
  label: string;
  command: Command;
  detail?: string | null;
  piece?: string | null;
  at?: Pose | null;
  confirm?: string | null;

  ruling?: Ruling | null;
  shapes?: Shape[];
}

export type Input = { key: string; label: string } & (
  | { kind: "dice"; count: number; sides: number }
  | { kind: "number"; least: number; most: number; now: number | null }
  | { kind: "pick"; options: { value: unknown; label: string }[] }
  | { kind: "length"; most_mm: number }
  | { kind: "text"; longest: number }
  | { kind: "pose"; piece: string }
);

export type Form = {
  label: string;
  command: Command;
  inputs: Input[];
  occasional?: boolean;
  confirm?: string | null;
};

export interface Prompt {
  id: string;
  key: string;
  seat: string | null;
  text: string;
  choices: Choice[];
  forms: Form[];
  piece: string | null;
  rulings: Ruling[];
  shapes: Shape[];
  aside: boolean;
  shifts_only: boolean;
  /** The role that is asked, if the box plays it, and the box's reason for the move that it asks for. */
  box_plays: string | null;
  why: string | null;
}

export type Strength = "easy" | "fair" | "hard";
export type Hint = { lines: string[]; why: string | null; shapes: Shape[]; command: Command | null };

export interface Stat {
  label: string;
  value: number;
  most: number | null;
  is_roll: boolean;
  lower: Command | null;
  higher: Command | null;
}

export interface Card {
  title: string;
  subtitle: string | null;
  stats: Stat[];
  tags: string[];
  notes: string[];
  badge: string | null;
  has_acted: boolean;
  choices: Choice[];
  forms: Form[];
}

/** It has no pose when its status is "off". */
export interface Piece extends Partial<Pose> {
  status?: "still" | "moving" | "hidden" | "gone" | "by_hand" | "unseen" | "off";
  lost_for_s?: number | null;
  accepted?: Pose | null;
  movable?: boolean;
  card?: Card | null;
}

/** What seldom changes: the mat, the terrain and each piece's outline, as [starboard, forward]. */
export interface Plan {
  version?: string | number;
  mat: { width_mm: number; height_mm: number; border_mm?: number };
  terrain: { name: string; kind: string; outline_mm: Point[] }[];
  pieces: Record<string, { side: string | null; kind: string; base: Point[]; hull: Point[] | null }>;
}

/** The table as it stands, or as it stood at an entry of the log. */
export interface Position {
  turn: number;
  phase: string;
  wind: Wind | null;
  gauge: Point | null;
  shapes: Shape[];
  pieces: Record<string, Piece>;
}

export type Pattern = { text: string; steps: { lights: string; seconds: number }[] };
export type Lit = {
  serial: number;
  leds: number;
  palette: Record<string, string>;
  cue: Pattern[];
  rest: Pattern[];
};

export interface FrontPanel {
  pressable: boolean;
  chosen: string | null;
  selected: { prompt: string; label: string; command: Command | null; confirm: string | null } | null;
  measured: Ruling | null;
  refusal: string | null;
  faults: string[];
}

export type Call = { id: string; text: string; speech: string; written: string[] };
export type Seat = { name: string; label: string; side: string; bearing_deg: number };
export type Role = "table" | "seat" | "spectator";
export type Phone = { id: string; name: string; role: Role; seat: string | null; owner: boolean };
export type Knock = { id: string; name: string; namesake: Phone | null };
export type SavedGame = {
  id: number;
  game_title: string;
  title: string;
  begun: string;
  turn: number;
  result: string | null;
  last_line: string | null;
  copy: number | null;
  open: boolean;
};
export type Inspection = { shapes: Shape[]; rulings: Ruling[] };

export interface TrayDie {
  id: number;
  face: number;
  doubt: string | null;
  colour: string | null;
  picture: string;
}

export interface Tray {
  shape: Shape | null;
  trouble: string | null;
  picture: string | null;
  lying: TrayDie[];
  /** Those of the roll that is due, or else of the one just made. */
  dice: TrayDie[];
  asked: number | null;
  stage: "open" | "offered" | "made";
  may_correct: boolean;
  card_due: string | null;
  /** The prompt that the next roll will answer, and those that wait their turn. */
  due: string | null;
  waiting: string[];
}

export interface LogEntry {
  roll_picture: string | null;
  revision: number;
  kind: string;
  turn: number;
  seat: string | null;
  lines: string[];
  line_turns: number[];
  rulings: Ruling[];
  undone: boolean;
  picture: string | null;
  card_pictures: string[][];
}

export interface State extends Position {
  card_pictures: Record<string, string[]>;
  has_decks: boolean;
  suits_the_tray: boolean;
  revision: number;
  version: number;
  title: string;
  tray: Tray | null;
  game_id: number | null;
  unit: "inches" | "cm" | "mm" | null;
  last_turn: number | null;
  phases: { id: string; label: string }[];
  panels: { title: string; lines: string[]; stats: Stat[] }[];
  choices: Choice[];
  forms: Form[];
  simpler: Choice | null;
  call: Call | null;
  remark: Call | null;
  prompt: Prompt;
  prompts: Prompt[];
  result: { winners: string[]; text: string } | null;
  undo: Command | null;
  undoing: { text: string; notes: string[]; choices: Choice[]; notice: string | null } | null;
  seats: Seat[];
  roles: { name: string; label: string; strength: Strength | null }[];
  hints_for: string[];
  you: Phone & { may_act: boolean; seatless: boolean };
  last: { revision: number; lines: string[]; rulings: Ruling[] } | null;
  chart_version: string | number;
  box: {
    simulated: boolean;
    camera: boolean;
    fault: string | null;
    advice: string[];
    set_up: boolean;
    in_trouble: boolean;
    ring: Lit;
    speaks: boolean;
    voice: { page: string; name: string } | null;
    panel: FrontPanel;
    knocking: Knock[];
  };
}
