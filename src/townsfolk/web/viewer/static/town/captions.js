// Captions: speech, emoji, names and labels over the town. The most important claim their room
// first; the rest move aside or are left out.

/** @import {Atlas} from "./atlas.js" */
/** @import {Camera} from "./camera.js" */
/** @import {Figure} from "./crowd.js" */
/** @import {Pen} from "./pen.js" */
/** @import {Rect, Scene} from "./types.js" */
/** @typedef {keyof typeof STYLES} Kind */
import { grown, overlap } from "./atlas.js";
import { clamp } from "./camera.js";
import { card, STYLES } from "./cards.js";
import { THRONG } from "./crowd.js";

/** CSS pixels to a tile, from which everyone's name is shown. */
const CLOSE = 20;
/** Where a bubble may go, best first: how far it leans from the speaker, and how many of its heights it is raised. */
const SPOTS = [0, 0.5, 1.1, -1, 2.3].flatMap((raised) => [1, 0, -1].map((lean) => ({ lean, raised })));

/** The captions of one frame. */
export class Captions {
  /** @type {Rect[]} */
  #taken = [];
  /** @type {(() => void)[]} */
  #strokes = [];

  /** @param {Pen} pen In CSS pixels. @param {Camera} camera */
  constructor(pen, camera) {
    this.pen = pen;
    this.camera = camera;
  }

  /** What the pointer is over. @param {string} text @param {number} x @param {number} y */
  hint(text, x, y) {
    const [width, height] = this.#size(text, "hint");
    this.#put(text, "hint", this.#onCanvas([x - width / 2, y - height - 14, width, height]));
  }

  /** @param {Atlas} atlas @param {Scene} scene @param {Figure[]} figures */
  draw(atlas, { selected, objects }, figures) {
    const { camera } = this;
    const special = (/** @type {Figure} */ { person }) => person.name === selected || person.played;
    const ranked = [...figures.filter(special), ...figures.filter((figure) => !special(figure))];
    const close = camera.scale >= CLOSE;
    const captioned = figures.length > THRONG ? ranked.filter(special) : ranked;

    for (const { person, x, y, unit } of ranked.filter(special)) {
      const [text, kind] = person.played ? [`${person.name} (you)`, "played"] : [person.name, "chosen"];
      this.#offer(text, /** @type {Kind} */ (kind), x, y + 9 * unit + 12, true);
    }
    const speakers = ranked.filter(
      ({ person, box }) => person.says && overlap(box, [0, 0, camera.width, camera.height]),
    );
    // Bubbles may cover about a fifth of the canvas.
    const heard = speakers.slice(0, Math.ceil((camera.width * camera.height) / 130_000));
    const faces = [...heard, ...ranked.filter(special)].map(({ box }) => box);
    const bubbled = heard.filter((figure) => this.#bubble(figure, faces));

    for (const { place, room, object, state } of objects.filter(({ unusual }) => unusual)) {
      const tile = atlas.thing(place, room, object)?.tile;
      if (!tile || !overlap([...tile, 1, 1], camera.view)) continue;
      const [x, y] = camera.toScreen(tile[0] + 0.5, tile[1] - 0.3);
      if (!(camera.scale >= CLOSE / 2 && this.#offer(state, "state", x, y - 8))) this.#offer("!", "state", x, y, true);
    }
    for (const figure of captioned) {
      const { person, x, box } = figure;
      const emoji = person.says ? "💬" : person.emoji;
      if (emoji && !bubbled.includes(figure))
        this.#offer(emoji, close ? "emoji" : "tinyEmoji", x, box[1] - (close ? 13 : 8), close);
    }
    for (const { person, x, y } of close ? captioned.filter((figure) => !special(figure)) : []) {
      this.#offer(person.name.split(" ")[0] ?? "", "name", x, y + 11);
    }
    this.#labelPlaces(atlas);
    for (const stroke of this.#strokes.reverse()) stroke();
  }

  /** Each name hangs on the side of its place away from the street. @param {Atlas} atlas */
  #labelPlaces(atlas) {
    const { camera } = this;
    const plots = atlas.plotsIn(grown(camera.view, 1)).filter(({ place }) => camera.scale >= (place.private ? 6 : 2));
    for (const { place, bounds } of plots.sort((a, b) => +a.place.private - +b.place.private)) {
      const [left, top, width, height] = bounds;
      const south = place.door[1] < top;
      const [x, y] = camera.toScreen(left + width / 2, south ? top + height : top);
      this.#offer(
        place.name,
        place.private ? "home" : camera.scale < CLOSE / 2 ? "farPlace" : "place",
        x,
        y + (south ? 5 : -5),
        !place.private && camera.scale >= 6,
      );
    }
  }

  /** @param {Figure} figure @param {Rect[]} faces Kept in sight. */
  #bubble({ person, walker, x, box }, faces) {
    const text = person.says ?? "";
    const [width, height] = this.#size(text, "speech");
    // It leans behind the speaker, to leave room for the answer.
    const behind = { east: -1, west: 1, north: 0, south: 0 }[walker.facing];
    const spots = behind ? SPOTS : [{ lean: 0, raised: 0 }, ...SPOTS];
    const rect = spots
      .map(({ lean, raised }) => {
        const aside = raised < 0 ? width / 2 + box[2] : Math.max(0, width / 2 - 2);
        return this.#onCanvas([
          x + aside * lean * (behind || 1) - width / 2,
          box[1] - 10 - (raised + 1) * height,
          width,
          height,
        ]);
      })
      .find((rect) => this.#free(grown(rect, -4)) && !faces.some((face) => overlap(face, rect)));
    if (!rect) return false;
    this.#put(text, "speech", rect);

    const [rootX, rootY] = [
      clamp(x, rect[0] + 16, rect[0] + width - 16),
      clamp(box[1], rect[1] + 9, rect[1] + height - 9),
    ];
    const length = Math.hypot(x - rootX, box[1] - rootY) || 1;
    const [dx, dy] = [(9 * (box[1] - rootY)) / length, (9 * (rootX - x)) / length];
    const tail = [rootX - dx, rootY - dy, x, box[1], rootX + dx, rootY + dy];
    this.#strokes.push(() => {
      this.pen.line("#2a1c1448", 1.6, ...tail);
      this.pen.shape(STYLES.speech.ground, ...tail);
    });
    return true;
  }

  /** Centre a card on a point, if there is room or it must be shown. @param {string} text @param {Kind} kind @param {number} x @param {number} y */
  #offer(text, kind, x, y, regardless = false) {
    const [width, height] = this.#size(text, kind);
    /** @type {Rect} */
    const rect = [x - width / 2, y - height / 2, width, height];
    const shown = regardless || this.#free(grown(rect, -3));
    if (shown) this.#put(text, kind, rect);
    return shown;
  }

  /** @param {string} text @param {Kind} kind @param {Rect} rect */
  #put(text, kind, rect) {
    const { density } = this.camera;
    const snap = (/** @type {number} */ at) => Math.round(at * density) / density;
    this.#taken.push(rect);
    this.#strokes.push(() =>
      this.pen.context.drawImage(card(text, kind, density), snap(rect[0]), snap(rect[1]), rect[2], rect[3]),
    );
  }

  /** @param {string} text @param {Kind} kind @returns {[number, number]} */
  #size(text, kind) {
    const { density } = this.camera;
    const { width, height } = card(text, kind, density);
    return [width / density, height / density];
  }

  /** @param {Rect} rect */
  #free(rect) {
    return !this.#taken.some((other) => overlap(other, rect));
  }

  /** @param {Rect} rect @returns {Rect} */
  #onCanvas([x, y, width, height]) {
    return [clamp(x, 4, this.camera.width - width - 4), clamp(y, 4, this.camera.height - height - 4), width, height];
  }
}
