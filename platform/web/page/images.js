// The disk and the cartridge, for the real machine.
"use strict";

function offerImages() {
  for (const kind of ["d64", "crt"]) {
    const link = element(kind, HTMLAnchorElement);
    link.addEventListener("click", () => (link.href = URL.createObjectURL(new Blob([unpackFiles("image").get(kind) ?? ""]))));
  }
}
