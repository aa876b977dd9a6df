/* What sort of byte stands at each place of a program, as far as an unpacker can tell before it has
 * read that byte. Each page has a class: INSTRUCTIONS, or else the context of all its bytes. */
#ifndef PACK_CONTEXTS_H
#define PACK_CONTEXTS_H

#include "format.h"

enum {
    PAGE_SIZE = 256,
    PAGES_MAX = IMAGE_MAX / PAGE_SIZE
};

enum {
    OPCODE,
    SHORT_OPERAND,
    ADDRESS_LOW, /* these are as good as random, so it serves for what is packed already */
    ADDRESS_HIGH,
    SMALL_NUMBERS,
    LARGER_NUMBERS,
    OTHER_DATA,
    CONTEXTS,
    INSTRUCTIONS = OPCODE
};

/* A first guess at each page's class. */
void guess_classes(const uint8_t *image, size_t size, uint8_t *classes);

/* Instructions are taken to follow one another from the start of each run of their pages. */
void find_contexts(const uint8_t *image, size_t size, const uint8_t *classes, uint8_t *contexts);

#endif
