#include "quoridor/notation/refusal_text.h"

#include "quoridor/rules/moves.h"
#include "quoridor/rules/position.h"

/* In the order of Verdict, from REFUSED_OFF_BOARD. */
static const char *const reasons[REFUSED_PASS] = {"off the board",
                                                  "a wall is in the way",
                                                  "too far",
                                                  "the square is occupied",
                                                  "overlaps a wall",
                                                  "crosses a wall",
                                                  "leaves red no route",
                                                  "leaves green no route",
                                                  "leaves blue no route",
                                                  "leaves purple no route",
                                                  "",
                                                  "the game is over",
                                                  "there is a move to make"};

static const char *const empty_hands[PAWN_COUNT] = {
    "red has no walls left", "green has no walls left", "blue has no walls left",
    "purple has no walls left"};

const char *refusal_text(uint8_t refusal) {
    if (refusal == REFUSED_NO_WALLS_LEFT) {
        return empty_hands[position.mover];
    }
    return reasons[(uint8_t)(refusal - REFUSED_OFF_BOARD)];
}
