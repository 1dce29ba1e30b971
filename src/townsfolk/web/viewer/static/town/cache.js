// Pictures kept for reuse, up to a number of pixels; the least recently used go first.

export class PictureCache {
  /** @type {Map<string, HTMLCanvasElement>} */
  #pictures = new Map();
  #pixels = 0;

  /** @param {number} limit */
  constructor(limit) {
    this.limit = limit;
  }

  /** @param {string} key */
  peek(key) {
    return this.#pictures.get(key);
  }

  /** @param {string} key @param {() => HTMLCanvasElement} make */
  get(key, make) {
    const kept = this.peek(key);
    const picture = kept ?? make();
    this.#pictures.delete(key);
    this.#pictures.set(key, picture);
    if (kept) return kept;
    this.#pixels += picture.width * picture.height;
    for (const [oldest, { width, height }] of this.#pictures) {
      if (this.#pixels <= this.limit) break;
      this.#pictures.delete(oldest);
      this.#pixels -= width * height;
    }
    return picture;
  }
}
