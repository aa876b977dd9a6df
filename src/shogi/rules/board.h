/* Shogi's board and pieces, and how the pieces move. */
#ifndef SHOGI_RULES_BOARD_H
#define SHOGI_RULES_BOARD_H

#include <stdbool.h>
#include <stdint.h>

/* Files and ranks count from 1, as players count them. A file is nine squares and one cell of
 * border. One is enough for a knight, which never stands on the two ranks that it faces. */
#define BOARD_SIZE         9
#define FILE_STEP          10
#define FIRST_SQUARE       21
#define LAST_SQUARE        109
#define CELL_COUNT         122
#define SQUARE(file, rank) ((uint8_t)(((file) + 1) * FILE_STEP + (rank)))
#define FILE_OF(square)    ((uint8_t)((square) / FILE_STEP - 1))
#define RANK_OF(square)    ((uint8_t)((square) % FILE_STEP))
#define NO_SQUARE          0

/* The kinds up to GOLD can be held in hand. Those before it promote, by adding PROMOTED. */
enum {
    EMPTY,
    PAWN,
    LANCE,
    KNIGHT,
    SILVER,
    BISHOP,
    ROOK,
    GOLD,
    KING,
    TOKIN,
    PROMOTED_LANCE,
    PROMOTED_KNIGHT,
    PROMOTED_SILVER,
    HORSE,
    DRAGON,
    KIND_LIMIT
};
#define PROMOTED 8

/* A piece is a kind and its owner's flag. The border has both flags, so it blocks both sides. */
#define SENTE          16 /* the first player, who moves up and attacks in a problem */
#define GOTE           32
#define BORDER         48
#define PIECE_LIMIT    49
#define KIND_OF(piece) ((uint8_t)((piece)&15))
#define OTHER(side)    ((uint8_t)((side) ^ BORDER))

/* What a kind becomes in hand; EMPTY for a king. */
#define UNPROMOTED(piece) ((uint8_t)((piece)&7))

typedef struct {
    uint8_t cells[CELL_COUNT];
    uint8_t mover;                /* SENTE or GOTE */
    uint8_t own_king;             /* the mover's square, or NO_SQUARE */
    uint8_t enemy_king;           /* the other side's */
    uint8_t in_hand[PIECE_LIMIT]; /* by piece */
} Position;

extern Position position;

/* No pieces, and SENTE to move. Call this before anything else: it also fills the tables below. */
void position_clear(void);

/* How many of each kind, up to GOLD, there are in a set. */
extern const uint8_t set_counts[GOLD + 1];

/* Offsets are modulo 256. A piece's steps run from offsets[first_step[piece]] up to a 0, and its
 * slides from offsets[first_slide[piece]]. */
extern uint8_t offsets[];
extern uint8_t first_step[PIECE_LIMIT];
extern uint8_t first_slide[PIECE_LIMIT];

/* The same as sets of directions, for looking back from a square. A knight's jumps are in neither.
 */
#define DIRECTION_COUNT 8
extern const uint8_t direction_offsets[DIRECTION_COUNT];
extern const uint8_t direction_bits[DIRECTION_COUNT];
extern uint8_t near_directions[PIECE_LIMIT]; /* by a step or a slide */
extern uint8_t far_directions[PIECE_LIMIT];  /* by a slide */

/* A piece may promote where rank_bits[square] meets its promotion_bits, and could never move again
 * where that meets its dead_end_bits. */
extern uint8_t rank_bits[CELL_COUNT];
extern uint8_t promotion_bits[PIECE_LIMIT];
extern uint8_t dead_end_bits[PIECE_LIMIT];

#endif
