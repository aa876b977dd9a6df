/* Animal Shogi's moves: judging, listing, making and unmaking them, and who has won. */
#ifndef ANIMAL_SHOGI_RULES_H
#define ANIMAL_SHOGI_RULES_H

#include "animal-shogi/board.h"

/* Where from and where to, four bits each. A drop comes from the border cell of rank 1, 2 or 3,
 * which stands for the chick, the giraffe or the elephant in hand. */
typedef uint8_t Move;
#define MOVE(from, to)  ((Move)((from) << 4 | (to)))
#define MOVE_FROM(move) ((uint8_t)((move) >> 4))
#define MOVE_TO(move)   ((uint8_t)((move)&15))
#define HAND(kind)      SQUARE(FILE_COUNT, (kind)-1)
#define IS_HAND(from)   (FILE_OF(from) == FILE_COUNT)
#define HAND_KIND(from) ((uint8_t)(RANK_OF(from) + 1))
#define NO_MOVE         255

/* With every kind in hand: three drops on each of ten squares, and the steps of a lion, a hen, a
 * giraffe and an elephant. Each further piece on the board has fewer steps than it costs drops. */
#define MAX_MOVES (3 * 10 + 8 + 6 + 4 + 4)

enum {
    MOVE_LEGAL,
    REFUSED_GAME_OVER,
    REFUSED_OFF_BOARD,
    REFUSED_NO_PIECE,
    REFUSED_NOT_YOURS,
    REFUSED_OWN_PIECE,
    REFUSED_NOT_IN_HAND,
    REFUSED_OCCUPIED,
    REFUSED_STEP /* plus the kind, less CHICK: that piece does not move so */
};

/* Takes any byte. It knows nothing of repetition: see history.h. */
uint8_t judge_move(Move move);

/* RED, BLUE or NOBODY. */
uint8_t winner(void);

/* Whether this side, given the move, could capture the lion or walk its own safely home. Nobody
 * may have won yet. */
bool could_win_at_once(uint8_t side);

/* Nobody may have won. */
bool is_lion_attacked(uint8_t side);

/* Whether this legal move, unless it wins, lets the other side capture the mover's lion. */
bool leaves_lion_attacked(Move move);

enum {
    LIST_CAPTURES,
    LIST_ESCAPES, /* captures and the lion's moves: nothing else answers an attack on it */
    LIST_ALL
};

/* Adds moves to move_list, captures first, and advances move_list_end. There must be room for
 * MAX_MOVES, and nobody may have won. With LIST_ALL there is always at least one. */
void list_moves(uint8_t which);
extern Move move_list[256];
extern uint8_t move_list_end;

/* Makes a legal move, and says what it did: a chick may be placed as a hen. */
void make_move(Move move);
extern uint8_t moved_piece, placed_piece, captured_piece;

/* What a captured piece becomes in the captor's hand; EMPTY for a lion. */
extern const uint8_t piece_in_hand[PIECE_LIMIT];

/* Takes back the latest move. It can go UNMAKE_DEPTH moves back. */
void unmake_move(void);
#define UNMAKE_DEPTH 16

#endif
