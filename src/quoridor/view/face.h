/* The opponents' faces. Each has its own top two rows, which are swapped into the character set
 * when wanted, and one of a few chins, whose mouth shows its mood. */
#ifndef QUORIDOR_VIEW_FACE_H
#define QUORIDOR_VIEW_FACE_H

#include <stdint.h>

#define FACE_WIDTH     3
#define FACE_HEIGHT    3
#define FACE_OWN_TILES 6

/* Where chins.art puts these. */
#define TILE_FACE_IN_PLAY 234
#define TILE_CHINS        240
#define TILE_TREAD        255

enum {
    FACE_CALM,
    FACE_GLAD,
    FACE_GLUM
};

/* For face_draw: the level less 1, and where its own tiles are. */
extern uint8_t face_level;
extern uint8_t face_tile;

/* Brings in the face of record.level, and sets those two. */
void face_choose(void);

/* Swaps the own tiles of every level with those from `first` on. A second call swaps them back. */
void face_lend_all(uint8_t first);

void face_draw(uint8_t column, uint8_t row, uint8_t mood);

#endif
