/* Which moves are legal for the player to move, and why the others are not. Public. */
#ifndef QUORIDOR_RULES_MOVES_H
#define QUORIDOR_RULES_MOVES_H

#include "quoridor/rules/board.h"

typedef uint8_t Verdict;
enum {
    MOVE_LEGAL,
    REFUSED_OFF_BOARD,
    REFUSED_WALL_IN_THE_WAY,
    REFUSED_TOO_FAR,
    REFUSED_OCCUPIED,
    REFUSED_OVERLAPS,
    REFUSED_CROSSES,
    REFUSED_SEALS_RED,
    REFUSED_SEALS_BLUE = REFUSED_SEALS_RED + BLUE,
    REFUSED_NO_WALLS_LEFT = REFUSED_SEALS_RED + PAWN_COUNT,
    REFUSED_GAME_OVER,
    VERDICT_COUNT
};

#define MAX_LEGAL_MOVES (MAX_PAWN_MOVES + 2 * SLOT_COUNT)

/* Judges any byte as a move. After REFUSED_SEALS_RED or _BLUE, `region` (seed_fill.h) holds the
 * squares that the pawn would be shut in. */
Verdict judge_move(Move move);

/* Lists where the mover's pawn may go in pawn_moves, and returns how many squares that is. */
uint8_t find_pawn_moves(void);
extern Move pawn_moves[MAX_PAWN_MOVES];

/* MOVE_LEGAL, REFUSED_OVERLAPS or REFUSED_CROSSES: routes and hands are not considered. */
Verdict wall_fit(Move wall);

/* For a wall that fits: MOVE_LEGAL, REFUSED_SEALS_RED or REFUSED_SEALS_BLUE. */
Verdict wall_seal(Move wall);

/* Writes all the legal moves in rising order, at most MAX_LEGAL_MOVES, and returns their count. */
uint8_t list_legal_moves(Move *moves);

#endif
