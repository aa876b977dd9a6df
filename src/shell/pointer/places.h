/* What a game's pointer/ folder gives. A place is anywhere that its cursor can be. */
#ifndef SHELL_POINTER_PLACES_H
#define SHELL_POINTER_PLACES_H

#include "pointer.h"
#include "shell/game.h"

#define NOWHERE     UINT8_MAX
#define HAND_PIECES 2
#define ACTION_SIZE 32

typedef struct {
    const char *hand[HAND_PIECES]; /* the names of pieces that the page offers beside the board */
    bool is_hand_empty;
    bool is_crowded;        /* places overlap, so a finger's choice is always confirmed */
    uint8_t cursor_sprites; /* a bit for each slot; a finger needs no cursor until it aims */
    const char *tip;        /* what to do, which may differ BY_DEVICE */
} Board;

Board places_board(void);

/* What Return does at a place. */
enum {
    PLACE_ABSENT,
    PLACE_REFUSES,
    PLACE_LIFTS,
    PLACE_PLAYS
};
uint8_t place_use(uint8_t place);

Box place_box(uint8_t place);

/* The place that `pointer` means, or NOWHERE. Most games return gesture_nearest_place(). */
uint8_t place_at_pointer(void);

uint8_t place_of_cursor(void);

/* Moves the cursor, which the shell then has drawn. NOWHERE means that nothing is aimed at. */
void place_cursor(uint8_t place);

/* Picks up the piece at a place, perhaps by pointing_send. A tap may put it back instead. */
void place_lift(uint8_t place, bool is_tap);

/* A bit for each slot of the sprites that show the piece at a place; 0 if it is tiles. */
uint8_t place_sprites(uint8_t place);

/* Where a piece that is tapped in the hand first appears, or NOWHERE. */
uint8_t place_for_hand(uint8_t piece);

/* Words for the button that plays at a place: "Move to e2". */
void place_name_action(uint8_t place, char action[ACTION_SIZE]);

/* Where a move ends; and where it starts, if that is worth showing, or else NOWHERE. */
uint8_t place_of_move_end(GameMove move);
uint8_t place_of_move_start(GameMove move);

#endif
