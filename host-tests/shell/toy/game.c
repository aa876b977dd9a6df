/* Each side adds from 1 to 9999 to its own total, written "a255", and the first to 20000 wins.
 * After a13 the next side must pass, and a777 offers a draw. A position is the number of the side
 * that starts, from 1, and then any text. */
#include "shell/game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "shell/core/thinking.h"

enum {
    GOAL = 20000,
    LARGEST_MOVE = 9999,
    BLOCKING_MOVE = 13,
    PEACEFUL_MOVE = 777,
    COMPUTERS_MOVE = 511 /* its low byte is a narrow game's GAME_NO_MOVE */
};

const char game_name[] = "Toy";
const char *const game_side_names[GAME_SIDES] = {"South", "West", "North", "East"};
const char *const game_level_names[] = {"Low", "Middle", "High"};
const uint8_t game_level_count = 3;
const uint8_t game_default_level = 1;
const char game_title_items[] = "";
const char game_play_items[] = "";

static _Alignas(GameMove) uint8_t scratch[GAME_SCRATCH_SIZE];
uint8_t *const game_scratch = scratch;

static uint16_t totals[GAME_SIDES];
static uint8_t starter, mover;
static GameMove last_move;

const char *game_set_start(const char *text) {
    starter = *text ? (uint8_t)(*text - '1') : 0;
    game_rewind();
    return starter < GAME_SIDES ? NULL : "no such side";
}

const char *game_chosen_start(void) {
    return "";
}

void game_rewind(void) {
    memset(totals, 0, sizeof totals);
    mover = starter;
    last_move = GAME_NO_MOVE;
}

uint8_t game_mover(void) {
    return mover;
}

uint8_t game_outcome(void) {
    for (uint8_t side = 0; side < GAME_SIDES; ++side) {
        if (totals[side] >= GOAL) {
            return side;
        }
    }
    return OUTCOME_NONE;
}

const char *game_refusal(GameMove move) {
    if (move > LARGEST_MOVE) {
        return "not a move";
    }
    if (game_outcome() != OUTCOME_NONE) {
        return "the game is over";
    }
    return (move == GAME_PASS) == (last_move == BLOCKING_MOVE) ? NULL : "not now";
}

void game_make(GameMove move) {
    totals[mover] += move;
    mover = (uint8_t)((mover + 1) % GAME_SIDES);
    last_move = move;
}

bool game_offers_draw(void) {
    return last_move == PEACEFUL_MOVE;
}

GameMove game_parse_move(const char *text) {
    if (strcasecmp(text, "pass") == 0) {
        return GAME_PASS;
    }
    if (strncasecmp(text, "a", 1) != 0) {
        return GAME_FIRST_NON_MOVE;
    }
    return (GameMove)strtoul(text + 1, NULL, 10);
}

const char *game_format_move(GameMove move) {
    static char text[sizeof "a65535"];

    snprintf(text, sizeof text, "a%u", move);
    return move == GAME_PASS ? "pass" : text;
}

GameMove game_choose_move(uint8_t level, uint16_t seed) {
    (void)seed;
    thinking_report(0, level, COMPUTERS_MOVE);
    return COMPUTERS_MOVE;
}

Next game_command(uint8_t key) {
    (void)key;
    abort(); /* it has no items */
}
