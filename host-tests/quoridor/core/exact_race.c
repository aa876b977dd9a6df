#include "quoridor/core/exact_race.h"

#include <string.h>

static uint16_t lengths[2][SQUARE_COUNT][SQUARE_COUNT];

static uint16_t *length_here(void) {
    return &lengths[position.mover][position.pawn[RED]][position.pawn[BLUE]];
}

uint16_t race_length(void) {
    return *length_here();
}

/* Given all the shorter races. */
static bool ends_in(uint16_t plies) {
    uint8_t count = find_pawn_moves();
    uint8_t known = 0;

    if (plies == 0) {
        return winner() == OPPONENT(position.mover);
    }
    for (uint8_t i = 0; i < count; ++i) {
        uint8_t from = make_move(pawn_moves[i]);
        uint16_t reply = race_length();

        unmake_move(pawn_moves[i], from);
        if (reply < plies && reply % 2 != plies % 2) {
            ++known;
        }
    }
    return known != 0 && (plies % 2 == 1 || known == count);
}

static bool find_races_of(uint16_t plies) {
    bool any = false;

    for (position.mover = RED; position.mover <= BLUE; ++position.mover) {
        for (position.pawn[RED] = 0; position.pawn[RED] < SQUARE_COUNT; ++position.pawn[RED]) {
            for (uint8_t blue = 0; blue < SQUARE_COUNT; ++blue) {
                position.pawn[BLUE] = blue;
                if (blue != position.pawn[RED] && race_length() == RACE_DRAWN && ends_in(plies)) {
                    *length_here() = plies;
                    any = true;
                }
            }
        }
    }
    return any;
}

void solve_races(void) {
    Position kept = position;
    uint16_t plies = 0;

    memset(lengths, 0xFF, sizeof lengths);
    while (find_races_of(plies)) {
        ++plies;
    }
    position = kept;
}
