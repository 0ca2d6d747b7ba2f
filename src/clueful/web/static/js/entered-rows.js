// The rows that a player enters in Assist, and the one being typed. It saves nothing.

export const NEXT_TILE = { b: "y", y: "g", g: "b" };

export class EnteredRows {
  constructor(rows, { length, turns }) {
    Object.assign(this, { length, turns });
    this.reset(rows);
    this.counts = [];
  }

  /** Note the words `left` after each of `rows`. They are shown while the rows stay so. */
  count(rows, left) {
    this.counts = structuredClone(rows).map((row, index) => ({ ...row, left: left[index] }));
  }

  /** The rows as shown, each with its count if that is known. */
  get counted() {
    const same = ({ guess, tiles }, row) =>
      guess === this.counts[row]?.guess && tiles === this.counts[row].tiles;
    return this.shown.map((line, row, lines) =>
      lines.slice(0, row + 1).every(same) ? this.counts[row] : line,
    );
  }

  /** Take these rows as the entered ones, and open a blank row under them. */
  reset(rows) {
    this.rows = rows;
    /** Its `tiles` are null until the player colours one. */
    this.draft = { row: rows.length, guess: "", tiles: null };
  }

  /** The entered rows, with the draft in its place. */
  get shown() {
    return this.rows.toSpliced(this.draft.row, 1, {
      guess: this.draft.guess,
      tiles: this.draft.tiles,
    });
  }

  get isFull() {
    return [...this.draft.guess].length === this.length;
  }

  get isColoured() {
    return this.isFull && this.draft.tiles !== null;
  }

  get isRetyping() {
    return this.draft.row < this.rows.length;
  }

  /** A whole word that is not yet coloured: one that the player may be about to play. */
  get idea() {
    return this.isFull && !this.isColoured ? this.draft.guess : null;
  }

  type(letter) {
    if (!this.isFull && this.draft.row < this.turns) this.draft.guess += letter;
  }

  erase() {
    this.draft.guess = [...this.draft.guess].slice(0, -1).join("");
    if (!this.draft.guess && !this.isRetyping) this.draft.tiles = null;
  }

  /** Give a tile its next colour, and return its row. */
  tap(row, place) {
    const line = row === this.draft.row ? this.draft : this.rows[row];
    const tiles = [...(line.tiles ?? "b".repeat(this.length))];
    line.tiles = tiles.with(place, NEXT_TILE[tiles[place]]).join("");
    return line;
  }

  retype(row) {
    this.draft = { row, ...this.rows[row] };
  }

  /** Enter the draft. If it is not coloured, every tile is `tile`. */
  enter(tile = "b") {
    this.draft.tiles ??= tile.repeat(this.length);
    this.reset(this.shown);
  }

  /** Drop the draft or, if there is none, the last row. */
  undo() {
    this.reset(this.draft.guess || this.isRetyping ? this.rows : this.rows.slice(0, -1));
  }
}
