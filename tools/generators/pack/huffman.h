/* Canonical Huffman codes: shorter words come first, and words of one length go by their symbols.
 */
#ifndef PACK_HUFFMAN_H
#define PACK_HUFFMAN_H

#include <stdint.h>

enum {
    SYMBOLS = 256,
    WORD_BITS_MAX = 15
};

typedef struct {
    uint32_t counts[SYMBOLS];
    uint8_t lengths[SYMBOLS]; /* 0 for a symbol that has no word */
    uint32_t words[SYMBOLS];
} Code;

/* Sets the lengths and words from the counts. No length is shared by all 256 words. */
void make_code(Code *code);

#endif
