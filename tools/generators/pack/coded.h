/*
 * The form of a whole program, which platform/c64/boot/decode.inc reads. It is about a twelfth
 * smaller than the plain form, and is much slower to unpack. Everything is a word of one of 16
 * Huffman codes, chosen by its context (contexts.h).
 *
 * The stream starts with three bits for each page's class, and 16 bytes: the lengths of the words
 * of a code for such lengths. Each of the 16 codes is then a byte for its count of symbols (0 is
 * 256), and a length for each. The tokens follow:
 *
 *   a symbol   2 x length, plus 1 for a copy. A length of 0 stands for the number that follows.
 *   literals   then a symbol for each byte
 *   a copy     then distance + 1: a symbol of 2 x the count of its digits after the first two, plus
 *              the second; then those digits, the last eight of them as a byte if there are so many
 */
#ifndef PACK_CODED_H
#define PACK_CODED_H

#include "format.h"

/* The size must be a whole number of pages. */
void pack_coded(const uint8_t *image, size_t size);

#endif
