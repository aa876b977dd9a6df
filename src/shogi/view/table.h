/* The board, with the attacker's hand beside it. */
#ifndef SHOGI_VIEW_TABLE_H
#define SHOGI_VIEW_TABLE_H

#include "shogi/rules/board.h"

/* In cells. The hand is a column of places level with the ranks, and so counts as file 0. */
#define SQUARE_CELLS 2
#define BOARD_LEFT   0
#define BOARD_TOP    2
#define HAND_LEFT    21
#define HAND_PLACE   SQUARE(0, 1) /* the first */

enum {
    SLOT_CURSOR,
    SLOT_LAST_MOVE,
    SLOT_TITLE
};

/* The square or kind in hand of the piece that is picked up, or 0. */
extern uint8_t table_lifted;

/* For setting up: the hand has a place for every kind, held or not. */
extern bool table_shows_every_kind;

/* Draws the board, the hand and where the lifted piece may go. It uses game_scratch if there is
 * one. */
void table_draw(void);

/* The same on an empty screen, with the coordinates. */
void table_open(void);

/* As last drawn: what a move from a square or a place in the hand comes from; 0 for an empty place.
 */
uint8_t table_origin(uint8_t place);

/* As last drawn: true if the lifted piece gives check there. */
bool table_is_lit(uint8_t square);

/* As last drawn: true if it gives check anywhere. */
bool table_has_lamps(void);

/* Draws a piece, or half of one, at the pen. `half` is 0 for the top. */
void table_put_piece(uint8_t piece, uint8_t half);

/* Moves a sprite to a square or a place in the hand. */
void table_move_sprite(uint8_t slot, uint8_t place, uint8_t motion);

/* Shows the style of piece that is remembered. */
void table_recall_style(void);

/* Changes between kanji and symbols, and remembers which. */
void table_change_style(void);

#endif
