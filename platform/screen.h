/* Tiles, text and sprites on a grid of 40 x 25 cells. Knows no game.
 *
 * A cell holds a tile code and one of eight colours. Codes 32-126 are the font, in ASCII; the rest
 * come from the program's art (docs/art.md). A letter is in its cell's colour, on the table.
 * Drawing over the top never flickers: pad a line rather than clear it first.
 *
 * In a terminal a cell is two columns wide. A tile fills both, but a letter takes one, so the pen
 * may stop in the middle of a cell. The rule above the key line is not shown there.
 */
#ifndef SCREEN_H
#define SCREEN_H

#include <stdint.h>

#define SCREEN_COLUMNS 40
#define SCREEN_ROWS    25

/* How the screen is shared out. A game has the first rows, and lends its side panel to menus. */
#define SCREEN_VIEW_ROWS   22
#define SCREEN_PANEL_LEFT  24
#define SCREEN_PANEL_ROWS  21
#define SCREEN_MESSAGE_ROW 22
#define SCREEN_RULE_ROW    23
#define SCREEN_KEY_ROW     24

/* Cells take the first eight, and sprites all sixteen. */
#define COLOUR_BLACK       0
#define COLOUR_WHITE       1
#define COLOUR_RED         2
#define COLOUR_CYAN        3
#define COLOUR_PURPLE      4
#define COLOUR_GREEN       5
#define COLOUR_BLUE        6
#define COLOUR_YELLOW      7
#define COLOUR_ORANGE      8
#define COLOUR_BROWN       9
#define COLOUR_LIGHT_RED   10
#define COLOUR_DARK_GREY   11
#define COLOUR_GREY        12
#define COLOUR_LIGHT_GREEN 13
#define COLOUR_LIGHT_BLUE  14
#define COLOUR_LIGHT_GREY  15

/* The colours of text, by role. The shell asks for no other colour. */
#define COLOUR_PLAIN    COLOUR_CYAN /* labels and prose */
#define COLOUR_HEADING  COLOUR_WHITE
#define COLOUR_SELECTED COLOUR_WHITE
#define COLOUR_VALUE    COLOUR_WHITE /* settings, numbers and messages */
#define COLOUR_KEY      COLOUR_GREEN /* what to press */
#define COLOUR_FRAME    COLOUR_BLUE
#define COLOUR_ERROR    COLOUR_RED /* too dark for letters on some screens, so it underlines them */

/* Add to a cell's colour when its tile is drawn in four colours, with double-width pixels. */
#define SCREEN_MULTICOLOUR 8

/* Tiles that come with the font, so every program has them. */
#define TILE_TABLE        0 /* solid, the colour of the screen's border; needs SCREEN_MULTICOLOUR */
#define TILE_POINTER      1 /* points right, at the chosen line of a menu */
#define TILE_RULE         2 /* a horizontal line */
#define TILE_BAR_EMPTY    3 /* a progress bar */
#define TILE_BAR_FULL     4
#define TILE_TOP_LEFT     5 /* a frame, whose top and bottom are rules */
#define TILE_TOP_RIGHT    6
#define TILE_BOTTOM_LEFT  7
#define TILE_BOTTOM_RIGHT 8
#define TILE_SIDE         9
#define TILE_TICK         10
#define TILE_LEFT_POINTER 11
#define TILE_HEAVY_RULE   12

/* The colour of the cells drawn from now on. */
extern uint8_t screen_colour;

/* Loads the art and shows an empty screen. The platform's start-up calls it. */
void screen_init(void);

/* Covers the screen with TILE_TABLE and removes every sprite. */
void screen_clear(void);

/* Moves the pen. Nothing wraps or clips: the caller stays on the screen. */
void screen_at(uint8_t column, uint8_t row);

/* These draw at the pen and move it right. */
void screen_put(uint8_t code);
void screen_text(const char *text);
void screen_number(uint16_t number);

/* Puts spaces up to, but not in, `column`. */
void screen_pad(uint8_t column);

/* These cover a rectangle whose top left is the pen, and leave the pen there. Width and height are
 * at least 1. screen_paint() changes the colour and keeps the tiles. */
void screen_fill(uint8_t code, uint8_t width, uint8_t height);
void screen_paint(uint8_t width, uint8_t height);
void screen_picture(const uint8_t *codes, uint8_t width, uint8_t height);

/* Exchanges `count` tiles, from code `first` on, with a spare set made by the art converter. A
 * second call puts both back. */
void screen_swap_tiles(uint8_t *spare, uint8_t first, uint8_t count);

/* Sprites lie over the cells, lower slots in front. x counts pairs of pixels (4 to a cell) and y
 * pixels (8 to a cell), to the sprite's top left; from 224 up, both stand for negative numbers. */
#define SCREEN_SPRITES 8
#define SPRITE_NONE    0xFF

/* How a sprite gets to its place. Motion runs by itself and never makes the caller wait; a terminal
 * shows only where it ends. */
#define MOTION_NONE   0
#define MOTION_SLIDE  1 /* in a straight line from where it is */
#define MOTION_HOP    2 /* in an arc from where it is */
#define MOTION_DROP   3 /* from above */
#define MOTION_BOUNCE 4 /* a hop, and then up and down until it is next moved */

/* Gives a slot its shape, or SPRITE_NONE, and its colour. */
void screen_sprite(uint8_t slot, uint8_t shape, uint8_t colour);
void screen_move_sprite(uint8_t slot, uint8_t x, uint8_t y, uint8_t motion);

/* Bit n lets slot n show. screen_clear() sets all eight; clear them while a menu covers sprites. */
extern uint8_t screen_sprite_mask;

#endif
