// Unpacks what `xz --format=lzma` packs. The five programs repeat one shell, and the disk repeats
// the cartridge, too far apart for the gzip that browsers have.
"use strict";

const LZMA_HEADER_BYTES = 13;
const LZMA_STATES = 12;
const LZMA_LITERAL_STATES = 7; // the states that follow a literal

/** Each is the chance of a 0 in 2,048ths, and starts even. @param {number} count */
const evenChances = (count) => new Uint16Array(count).fill(1024);

class RangeDecoder {
  #range = 2 ** 32 - 1;

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.code = new DataView(bytes.buffer).getUint32(LZMA_HEADER_BYTES + 1);
    this.at = LZMA_HEADER_BYTES + 5;
  }

  /** Takes a 0 if the code is below `bound`, and a 1 if it is in the `rest` above that. @param {number} bound @param {number} rest */
  #split(bound, rest) {
    const bit = Number(this.code >= bound);
    this.code -= bit * bound;
    this.#range = bit ? rest : bound;
    if (this.#range < 2 ** 24) {
      this.#range *= 256;
      this.code = this.code * 256 + this.bytes[this.at++];
    }
    return bit;
  }

  /** @param {Uint16Array} chances @param {number} at */
  bit(chances, at) {
    const bound = (this.#range >>> 11) * chances[at];
    const bit = this.#split(bound, this.#range - bound);
    chances[at] += bit ? -(chances[at] >> 5) : (2048 - chances[at]) >> 5;
    return bit;
  }

  /** @param {number} count */
  evenBits(count) {
    let value = 0;
    for (let bit = 0; bit < count; ++bit) value = 2 * value + this.#split(this.#range >>> 1, this.#range >>> 1);
    return value;
  }

  /** A number, from its highest bit. @param {Uint16Array} chances @param {number} base @param {number} count */
  tree(chances, base, count) {
    let node = 1;
    while (node < 1 << count) node = 2 * node + this.bit(chances, base + node);
    return node - (1 << count);
  }

  /** A number, from its lowest bit. @param {Uint16Array} chances @param {number} base @param {number} count */
  reversedTree(chances, base, count) {
    const mirrored = this.tree(chances, base, count);
    let value = 0;
    for (let bit = 0; bit < count; ++bit) value = 2 * value + ((mirrored >> bit) & 1);
    return value;
  }
}

/** @param {RangeDecoder} decoder */
function lengthReader(decoder) {
  const [choices, low, middle, high] = [2, 8, 8, 256].map(evenChances);
  return () => {
    if (!decoder.bit(choices, 0)) return 2 + decoder.tree(low, 0, 3);
    return decoder.bit(choices, 1) ? 18 + decoder.tree(high, 0, 8) : 10 + decoder.tree(middle, 0, 3);
  };
}

/** The distances that it gives count from 0. @param {RangeDecoder} decoder */
function distanceReader(decoder) {
  const [slots, near, lowBits] = [256, 128, 16].map(evenChances);
  return (/** @type {number} */ length) => {
    const slot = decoder.tree(slots, 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 + (slot & 1)) << bits;
    if (slot < 14) return base + decoder.reversedTree(near, base - slot, bits);
    return base + 16 * decoder.evenBits(bits - 4) + decoder.reversedTree(lowBits, 0, 4);
  };
}

/** After a match, the byte that would have continued it is a guide until a bit differs. @param {RangeDecoder} decoder */
function literalReader(decoder) {
  const chances = evenChances(8 * 0x300);
  return (/** @type {number} */ previous, /** @type {number | null} */ guide) => {
    const base = 0x300 * (previous >> 5);
    let node = 1;
    for (let place = 7; place >= 0; --place) {
      const expected = guide === null ? -1 : (guide >> place) & 1;
      const bit = decoder.bit(chances, base + 0x100 * (1 + expected) + node);
      if (bit !== expected) guide = null;
      node = 2 * node + bit;
    }
    return node - 0x100;
  };
}

/** It must have been packed with lc=3, lp=0 and pb=0. @param {Uint8Array<ArrayBuffer>} packed @param {number} size */
function unpackLzma(packed, size) {
  const decoder = new RangeDecoder(packed);
  const [isMatch, isRepeat, isOlder, isLong, isThird, isFourth] = Array(6).fill(LZMA_STATES).map(evenChances);
  const [readLength, readRepeatLength] = [lengthReader(decoder), lengthReader(decoder)];
  const [readDistance, readLiteral] = [distanceReader(decoder), literalReader(decoder)];
  const bytes = new Uint8Array(size);
  const distances = [0, 0, 0, 0]; // the latest first
  for (let at = 0, state = 0; at < size; ) {
    const followsLiteral = state < LZMA_LITERAL_STATES;
    let length = 0;
    if (!decoder.bit(isMatch, state)) {
      bytes[at] = readLiteral(at && bytes[at - 1], followsLiteral ? null : bytes[at - distances[0] - 1]);
      ++at;
      state = state < 10 ? Math.max(state - 3, 0) : state - 6;
    } else if (!decoder.bit(isRepeat, state)) {
      length = readLength();
      distances.pop();
      distances.unshift(readDistance(length));
      state = followsLiteral ? 7 : 10;
    } else {
      const age = !decoder.bit(isOlder, state) ? 0 : !decoder.bit(isThird, state) ? 1 : 2 + decoder.bit(isFourth, state);
      const isOneByte = !age && !decoder.bit(isLong, state);
      distances.unshift(...distances.splice(age, 1));
      length = isOneByte ? 1 : readRepeatLength();
      state = !followsLiteral ? 11 : isOneByte ? 9 : 8;
    }
    for (; length; --length, ++at) bytes[at] = bytes[at - distances[0] - 1];
  }
  return bytes;
}
