/*
 * The form of overlays, which platform/c64/overlays/unpack.inc reads. It has the tokens of Einar
 * Saukas's ZX0, chosen because their unpacker is small and quick.
 *
 *   literals   number(count), then the bytes. The stream starts with these.
 *   repeat     number(length)
 *   copy       number(1 + (distance - 1) / 256), a byte for the rest, number(length - 1)
 *
 * One bit comes before each later token, and is 1 for a copy. A copy whose first number is 256 ends
 * the stream.
 */
#ifndef PACK_PLAIN_H
#define PACK_PLAIN_H

#include "format.h"

void pack_plain(const uint8_t *image, size_t size);

#endif
