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

/* Brings the tiles of face_level to TILE_FACE_IN_PLAY, and sets face_tile. After level 1, every
 * other face is in its own place in spare_faces. */
void face_fetch(void);

/* Draws from where the screen's text would go. */
void face_draw(uint8_t mood);

#endif
