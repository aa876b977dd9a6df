/* The one position that all the rules work on, and the only ways to change it. Public. */
#ifndef QUORIDOR_RULES_POSITION_H
#define QUORIDOR_RULES_POSITION_H

#include <stdbool.h>

#include "quoridor/rules/board.h"

#define HASH_BYTES 3
#define LANE_COUNT (PAWN_COUNT * BOARD_SIZE)

/* Plain bytes with no padding: copy it and compare it whole. */
typedef struct {
    uint8_t pawn[PAWN_COUNT];
    uint8_t walls_left[PAWN_COUNT];
    uint8_t mover;
    /* The DIRECTION_BITs in which a wall or the border blocks each square. */
    uint8_t closed[SQUARE_COUNT];

    /* The rest is the core's own. A lane is one file as one player sees it, red's nine and then
     * blue's, with bit n for the nth rank from that player's start. */
    uint8_t open_ahead[LANE_COUNT];  /* a step toward the goal is open */
    uint8_t open_across[LANE_COUNT]; /* a step toward file i is open */
    uint8_t free_slots[LANE_COUNT];  /* no wall has its middle here */
    uint8_t uprights[8];             /* the middles of the vertical walls, as red sees them */
    uint8_t hash[HASH_BYTES];
} Position;

extern Position position;

/* The starting position. Call it before any other rule. */
void position_reset(void);

/* To set a position up: reset it; write pawn, walls_left and mover; toggle the walls, each of which
 * must fit (wall_fit); then ask position_settle whether the whole is legal. */

/* Puts a wall that fits on the board, or takes one off. Hands and the mover stay as they are. */
void toggle_wall(Move wall);

typedef uint8_t PositionFault;
enum {
    POSITION_OK,
    POSITION_OFF_BOARD, /* a pawn or the mover is out of range */
    POSITION_SAME_SQUARE,
    POSITION_TOO_MANY_WALLS,
    POSITION_RED_SEALED,
    POSITION_BLUE_SEALED = POSITION_RED_SEALED + BLUE,
    POSITION_BOTH_HOME = POSITION_RED_SEALED + PAWN_COUNT
};

/* Checks a position whose pawn, walls_left or mover was written directly, and renews its hash. */
PositionFault position_settle(void);

bool has_wall(Move wall);
uint8_t walls_on_board(void);

/* Plays a legal move. Returns the square where the mover's pawn stood, which unmake_move needs. */
uint8_t make_move(Move move);
void unmake_move(Move move, uint8_t from);

/* RED, BLUE or NOBODY. */
uint8_t winner(void);

/* The Zobrist hash, 24 bits: the same on every machine. */
uint32_t position_hash(void);

#endif
