// The disk and the cartridge, for the real machine.
"use strict";

const SECTORS = 683;
const SECTOR_BYTES = 256;
const LINK_BYTES = 2;

/** Undoes tools/generators/thin-disk. @param {Uint8Array<ArrayBuffer>} thin @param {Uint8Array} cartridge */
function fillDisk(thin, cartridge) {
  const offsets = new DataView(thin.buffer, SECTORS * SECTOR_BYTES);
  for (let sector = 0; sector < SECTORS; ++sector) {
    const at = offsets.getUint32(4 * sector, true);
    if (at) thin.set(cartridge.subarray(at, at + SECTOR_BYTES - LINK_BYTES), sector * SECTOR_BYTES + LINK_BYTES);
  }
  return thin.subarray(0, SECTORS * SECTOR_BYTES);
}

async function offerImages() {
  const [thin, cartridge] = (await unpackFiles("image")).values();
  element("d64", HTMLAnchorElement).href = URL.createObjectURL(new Blob([fillDisk(thin, cartridge)]));
  element("crt", HTMLAnchorElement).href = URL.createObjectURL(new Blob([cartridge]));
}
