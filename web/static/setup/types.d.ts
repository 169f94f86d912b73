// What the set-up routes send, and what a screen offers the frame round it.

import type { Child } from "../lib/dom.js";
import type { Plan, Point } from "../lib/types.js";

export type StepState = "done" | "to_do" | "skipped" | "trouble";
export type Reference = { id: number; x_mm: number; y_mm: number; size_mm: number };
export type Stray = Reference & { heading_deg: number };

export interface Guide {
  steps: { id: string; state: StepState; text: string | null }[];
  simulated: boolean;
  has_wifi: boolean;
  open_game: string | null;
  plan: (Plan & { references: Reference[] }) | null;
  has_picture: boolean;
  sees_mat: boolean;
  tray_trouble: string | null;
  references_seen: number[];
  fault: string | null;
  advice: string[];
}

export interface Screen {
  view(): Child;
  title?: string;
  /** Where the heading's back arrow leads. */
  up?: string;
  /** Called about once a second while the page shows. */
  poll?(): Promise<unknown>;
  /** Whether the box is meant to be out of reach, so that no alarm is raised. */
  expectsSilence?(): boolean;
  /** Called on going to the next step, which false prevents. */
  finish?(): Promise<boolean>;
  /** Whether going on now would skip the step. */
  skips?(): boolean;
  /** Takes the place of the Back and Next buttons, unless it is undefined. */
  actionBar?(back: Child): Child;
  close?(): void;
}

export type Path = (string | number)[];
export type Field = {
  key: string;
  label: string;
  help: string | null;
  node: FormNode;
  required: boolean;
  only_with: Record<string, any[]>;
};
export type Fault = { text: string; field: Path; line: string | null };
/** For each vocabulary: its facts, with the ways to test each. */
export type Phrases = Record<string, Record<string, string[]>>;
export type Option = { value: any; label: string; node: FormNode };

export interface FormNode {
  kind:
    | "group"
    | "union"
    | "list"
    | "row"
    | "mapping"
    | "cells"
    | "outline"
    | "choice"
    | "flag"
    | "number"
    | "text"
    | "words";
  fresh: any;
  optional: boolean;
  model: string | null;
  fields: Field[];
  options: Option[];
  tag: string;
  item: FormNode;
  key: FormNode;
  least: number | null;
  most: number | null;
  whole: boolean;
  unit: "mm" | "paces" | "dice" | null;
  library: string | null;
  role:
    | "piece_name"
    | "piece_reference"
    | "marker_id"
    | "card_picture"
    | "condition"
    | "amount"
    | "figure"
    | "change"
    | "grid"
    | "fleet"
    | null;
  among: string | null;
  also: string[];
  facts: string | null;
  cells: { id: string; outline: Point[] }[];
  blank: string;
}

/** One value of a form, and where it lies. */
export interface Slot {
  form: import("./form/form.js").Form;
  node: FormNode;
  path: Path;
  value: any;
  label: string;
  help?: string | null;
}

export type Remark = { text: string; overruled: string | null; bound: string | null; shared_ids: number[] };
export type ListedFile = {
  name: string;
  title: string;
  own: boolean;
  fault: string | null;
  about?: string | null;
  fleets?: string[];
};
export type FileKind = {
  kind: string;
  label: string;
  files: ListedFile[];
  holds_games: boolean;
  lessons: string[] | null;
};
export type Marker = { id: number; size_mm: number; forward_mm: number; starboard_mm: number };
export type Model = { base: Point[]; hull: Point[] | null; markers: Marker[] };
