// A board that takes typing while Python starts. The real one then gets the same keys.

import { createBoard } from "./board.js";
import { h } from "./dom.js";
import { EnteredRows } from "./entered-rows.js";
import { kept } from "./kept.js";
import { createKeyboard, isLetter, listenToKeys, placeOf } from "./keyboard.js";
import { toast } from "./notices.js";
import { isTodays, viewOf } from "./open-game.js";
import { cluesOf } from "./table.js";

const BLANK = { length: 5, turns: 6, alphabet: "", guesses: [], tiles: [], left: [], keyboard: {} };

const today = () => new Date().toDateString();
const looksOf = (game) => `${game.length} ${game.guesses} ${game.tiles}`;

/** Keep each view's last board, which is most likely the one that it opens next. */
export function rememberBoards() {
  addEventListener("settled", ({ detail: { game } }) =>
    kept.write(`${viewOf(game)} board`, { ...game, shownOn: today() }),
  );
}

function expected(view, subject) {
  const last = kept.read(`${view} board`);
  if (subject) return last?.id === parseInt(subject) ? last : BLANK;
  if (view === "play") return last && !last.over ? last : BLANK;
  return last && isTodays(last) && last.shownOn === today() ? last : BLANK;
}

/** `status` is shown under the board. */
export function standIn(view, subject, status, signal) {
  const game = expected(view, subject);
  const isAssisted = view === "assist";
  const entered = new EnteredRows(cluesOf(game), game);
  const tap = (row, place) => row === entered.draft.row && press(`${(place + 1) % 10}`);
  const board = createBoard(game, isAssisted && { tap, retype() {} });
  const keyboard = createKeyboard(game.alphabet, press);
  const handedOver = new AbortController();
  // Not by AbortSignal.any: WebKit forgets such a signal if only listeners hold it.
  signal.addEventListener("abort", () => handedOver.abort());
  // The browser keeps the keys, in case the page is closed before Python is there.
  const [name, setting] = [`${view} keys`, `${today()} ${game.id} ${looksOf(game)}`];
  const earlier = kept.read(name);
  const keys = [];

  /** Whether the key did something. */
  function apply(key) {
    const place = placeOf(key);
    if (isLetter(key) && !entered.isFull) entered.type(key);
    else if (key === "Backspace") entered.erase();
    else if (key === "Enter" && entered.isFull) entered.enter(isAssisted ? "b" : "");
    else if (isAssisted && /\d/.test(key) && place < [...entered.draft.guess].length) {
      entered.tap(entered.draft.row, place);
    } else return false;
    return true;
  }

  function press(key) {
    if (game.over || !apply(key)) return;
    keys.push(key);
    kept.write(name, { setting, keys });
    draw();
  }

  const draw = () => board.show(entered.counted, game.over ? undefined : entered.draft.row);

  /** On another board than was shown, nothing is played: the first word waits to be entered. */
  function handOver({ detail: real }) {
    handedOver.abort();
    kept.remove(name);
    const isSame = looksOf(real.game) === looksOf(game) || !keys.includes("Enter");
    if (!isSame) toast("This game had moved on, so what you typed is not entered.");
    const replayed = isSame ? keys : keys.slice(0, keys.indexOf("Enter"));
    queueMicrotask(() => replayed.forEach((key) => real.press(key)));
  }

  entered.count(cluesOf(game), game.left);
  if (earlier?.setting === setting) earlier.keys.forEach(press);
  keyboard.colour(game.keyboard);
  draw();
  listenToKeys((key) => board.element.isConnected && press(key), handedOver.signal);
  addEventListener("settled", handOver, { signal: handedOver.signal });
  return h(
    "div.table.stand-in",
    { "--turns": game.turns, "--length": game.length },
    h(
      "div.stage",
      h("header", h("div", h("h1", game.title ?? (isAssisted ? "Assist" : "Play")))),
      h("div.board-room", board.element),
      h("div.note", status),
      h("div.foot", !game.over && keyboard.element),
    ),
  );
}
