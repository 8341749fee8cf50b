// The JSON that the core sends. Scripts name these types in their JSDoc.

export interface BoxView {
  id: string;
  label: string;
  name: string;
  upper: boolean;
  filled: boolean;
  points: number | null;
}

export interface SheetView {
  boxes: BoxView[];
  bonus: string;
  bonus_points: number | null;
  bonus_percent: number;
  total: number;
  round: number;
  rounds: number;
  over: boolean;
}

export interface GameView extends SheetView {
  dice: { face: number; held: boolean; name: string }[];
  thrown: number[];
  roll: string;
  can_hold: boolean;
  can_roll: boolean;
  level: string;
  target: number;
  best: number | null;
  new_best: boolean;
  won: boolean;
  record: string | null;
  say: string;
  notices: string[];
  store: { session: string; level?: string; best?: string; game?: string };
}

export interface PositionView extends SheetView {
  dice: number[];
  rolls_left: number;
}

export interface AdvisorView extends PositionView {
  moves: { move: string; text: string; value: number; loss: number }[];
  prompt: string;
  notice: string;
  store: string | null;
  can_undo: boolean;
  can_add: boolean;
}

export interface Verdict {
  yours: string;
  best: string;
  cost: string;
  mistake: boolean;
}

export interface Decision extends Verdict {
  number: number;
  title: string;
  dice: number[];
}

export interface Card extends Decision {
  position: PositionView;
  goal: string;
  reason: string[];
}

export interface Chart {
  start: number;
  target: number | null;
  steps: { round: number; thrown: number; chosen: number; mistake: boolean }[];
  text: string[];
}

export interface Report {
  headline: { text: string; parts: [string, string][] };
  outcome: string;
  method: string;
  chart: Chart;
  mistakes: number[];
  cards: Card[];
  spent: Card[];
  terms: string;
  decisions: Decision[];
}

export interface PastGame {
  key: string;
  record: string;
  total: number;
  target: number | null;
  outcome: string;
  imported: boolean;
  lost: number | null;
}

export interface Summary {
  games: PastGame[];
  damaged: string[];
  mean_total: number | null;
  mean_lost: number | null;
  levels: { label: string; played: number; won: number }[];
  kinds: [string, number][];
}

export interface Import {
  games: { record: string; played: string; store: string | null }[];
  faults: string[];
}
