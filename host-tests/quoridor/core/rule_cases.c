#include "quoridor/core/rule_cases.h"

#include <stdlib.h>
#include <string.h>

static const char *cursor;

Move move_named(const char *name) {
    uint8_t file = (uint8_t)(name[0] - 'a');
    uint8_t rank = (uint8_t)(name[1] - '1');

    if (name[2] == 'h') {
        return HORIZONTAL_AT(file, rank);
    }
    if (name[2] == 'v') {
        return VERTICAL_AT(file, rank);
    }
    return SQUARE_AT(file, rank);
}

/* The next move in the column, or NO_MOVE, having stepped to the next column. */
static Move next_move(void) {
    Move move;

    cursor += strspn(cursor, " -");
    if (*cursor < 'a') {
        if (*cursor == '\t') {
            ++cursor;
        }
        return NO_MOVE;
    }
    move = move_named(cursor);
    cursor += strcspn(cursor, " \t\n");
    return move;
}

static uint8_t next_number(void) {
    char *end;
    uint8_t number = (uint8_t)strtol(cursor, &end, 10);

    cursor = end;
    return number;
}

const char *play_from_start(const char *moves) {
    Move move;

    position_reset();
    cursor = moves;
    while ((move = next_move()) != NO_MOVE) {
        if (judge_move(move) != MOVE_LEGAL) {
            return NULL;
        }
        make_move(move);
    }
    return cursor;
}

const char *check_rules_row(const char *row) {
    static Move legal[MAX_LEGAL_MOVES];
    static uint8_t listed[MOVE_COUNT];
    Verdict verdict;
    Move move;
    bool expected;

    if (play_from_start(strchr(row, '\t') + 1) == NULL) {
        return "a move was refused";
    }
    memset(listed, 0, sizeof listed);
    while ((move = next_move()) != NO_MOVE) {
        listed[move] = 1;
    }
    while ((move = next_move()) != NO_MOVE) {
        listed[move] = 1;
    }
    for (move = 0; move < MOVE_COUNT; ++move) {
        verdict = judge_move(move);
        if (IS_WALL(move)) {
            expected = verdict == REFUSED_SEALS_RED || verdict == REFUSED_SEALS_BLUE;
        } else {
            expected = verdict == MOVE_LEGAL;
        }
        if (expected != (listed[move] != 0)) {
            return IS_WALL(move) ? "sealing walls differ" : "pawn moves differ";
        }
    }
    if (list_legal_moves(legal) != next_number()) {
        return "the count of legal moves differs";
    }
    if (shortest_distance(RED) != next_number() || shortest_distance(BLUE) != next_number()) {
        return "a distance differs";
    }
    return NULL;
}

uint32_t count_leaves(uint8_t depth) {
    static Move moves[MAX_PERFT_DEPTH][MAX_LEGAL_MOVES];
    static uint8_t left[MAX_PERFT_DEPTH];
    static uint8_t from[MAX_PERFT_DEPTH];
    uint32_t leaves = 0;
    uint8_t ply = 0;
    uint8_t count;

    for (;;) {
        count = list_legal_moves(moves[ply]);
        if (ply + 1 == depth) {
            leaves += count;
            count = 0;
        }
        left[ply] = count;
        while (left[ply] == 0) {
            if (ply == 0) {
                return leaves;
            }
            --ply;
            unmake_move(moves[ply][left[ply]], from[ply]);
        }
        --left[ply];
        count = make_move(moves[ply][left[ply]]);
        from[ply] = count;
        ++ply;
    }
}
