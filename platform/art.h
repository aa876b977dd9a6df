/* A program's art in the form that a terminal shows. tools/generators/art writes the definitions;
 * only screen drivers read them. A dot is 4 x 4 of the C64's pixels: one column by half a line. */
#ifndef ART_H
#define ART_H

#include <stdint.h>

/* art_palette[] holds COLOUR_ values. */
#define ART_INK          0
#define ART_TABLE        1 /* TILE_TABLE and the border */
#define ART_SHADE        2
#define ART_SPRITE_DARK  3
#define ART_SPRITE_LIGHT 4
#define ART_COLOURS      5
extern const uint8_t art_palette[ART_COLOURS];

/* A dot is an index into art_palette[], or one of these. */
#define ART_OWN   5 /* the cell's colour (its low three bits), or the sprite's */
#define ART_CLEAR 6 /* sprites only */

/* A tile's bytes: four dots (top left, top right, bottom left, bottom right), then an ASCII
 * character or 0 for each of its two columns. A character is shown instead of the column's dots,
 * with the top dot as its colour and the bottom dot as its paper. Codes 32-126 are plain text. */
#define ART_TILE_DOTS  0
#define ART_TILE_TEXT  4
#define ART_TILE_BYTES 8
extern uint8_t art_tiles[256 * ART_TILE_BYTES];

/* A sprite's bytes: its width and height in dots, then the dots row by row. The first dot goes at
 * (x / 2, y / 4), both rounded down. */
#define ART_SPRITE_WIDTH  0
#define ART_SPRITE_HEIGHT 1
#define ART_SPRITE_DOTS   2
#define ART_SPRITE_BYTES  64
extern const uint8_t art_sprites[];

#endif
