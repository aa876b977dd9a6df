/* judge_move for four pawns. */
#include "quoridor/rules/moves.h"

#include <string.h>

#include "four/rules/pawn_moves.h"

static bool is_pawn_move(Move move) {
    uint8_t count = find_pawn_moves();

    return memchr(pawn_moves, move, count) != NULL;
}

/* The direction of the step from one square to the other, as a DIRECTION_BIT, or 0 if it is more
 * than a step. */
static uint8_t step_between(uint8_t from, uint8_t to) {
    uint8_t direction;

    for (direction = 0; direction != DIRECTION_COUNT; ++direction) {
        if ((uint8_t)(from + direction_step[direction]) == to &&
            line_to_goal(direction, from) == line_to_goal(direction, to)) {
            return bit_at[direction];
        }
    }
    return 0;
}

/* A wall is to blame if it parts the square from the mover's pawn, or from one beside that. */
static Verdict refuse_square(uint8_t square) {
    uint8_t own = position.pawn[position.mover];
    uint8_t player;
    uint8_t from;

    if (IS_OCCUPIED(square)) {
        return REFUSED_OCCUPIED;
    }
    for (player = 0; player != PAWN_COUNT; ++player) {
        from = position.pawn[player];
        if ((from == own || step_between(own, from)) &&
            (step_between(from, square) & position.closed[from])) {
            return REFUSED_WALL_IN_THE_WAY;
        }
    }
    return REFUSED_TOO_FAR;
}

static Verdict judge_wall(Move wall) {
    Verdict verdict;

    if (position.walls_left[position.mover] == 0) {
        return REFUSED_NO_WALLS_LEFT;
    }
    verdict = wall_fit(wall);
    if (verdict != MOVE_LEGAL) {
        return verdict;
    }
    return wall_seal(wall);
}

static Verdict judge_pass(void) {
    Move wall;

    if (find_pawn_moves() != 0) {
        return REFUSED_PASS;
    }
    for (wall = FIRST_VERTICAL; wall != MOVE_COUNT; ++wall) {
        if (judge_wall(wall) == MOVE_LEGAL) {
            return REFUSED_PASS;
        }
    }
    return MOVE_LEGAL;
}

Verdict judge_move(Move move) {
    if (winner() != NOBODY) {
        return REFUSED_GAME_OVER;
    }
    if (IS_PASS(move)) {
        return judge_pass();
    }
    if (move >= MOVE_COUNT) {
        return REFUSED_OFF_BOARD;
    }
    if (IS_WALL(move)) {
        return judge_wall(move);
    }
    if (is_pawn_move(move)) {
        return MOVE_LEGAL;
    }
    return refuse_square(move);
}

uint8_t list_legal_moves(Move *moves) {
    uint8_t count = 0;
    Move move;

    for (move = 0; move <= PASS; ++move) {
        if (judge_move(move) == MOVE_LEGAL) {
            moves[count] = move;
            ++count;
        }
    }
    return count;
}
