/* Quoridor's names, notation and opponent, in the form that the shell asks for. */
#include "shell/game.h"

#include "quoridor/engine/engine.h"
#include "quoridor/engine/table.h"
#include "quoridor/engine/work.h"
#include "quoridor/game/played.h"
#include "quoridor/game/search_display.h"
#include "quoridor/notation/move_text.h"
#include "quoridor/rules/rules.h"
#include "shell/core/record.h"
#include "shell/core/thinking.h"

/* A shorter search is over too soon to read, and drawing it would slow the quick levels. */
#define FIRST_SHOWN_SLICE 6

const char game_name[] = "Quoridor";
const char *const game_side_names[2] = {"Red", "Blue"};
const char *const game_level_names[OPPONENT_COUNT] = {"Beginner", "Casual",   "Club",   "Expert",
                                                      "Master",   "Champion", "Legend", "Hasty",
                                                      "Dreamy",   "Thrifty",  "Bold"};
const char *const game_opponent_names[OPPONENT_COUNT] = {
    "Pip", "Mog", "Hops", "Hoot", "Sage", "Volt", "Rex", "Dash", "Doze", "Hazel", "Bruno"};
const uint8_t game_ladder[OPPONENT_COUNT + 1] = {
    0, 1, LEVEL_HASTY, LEVEL_DREAMY, LEVEL_THRIFTY, LEVEL_BOLD, 2, 3, 4, 5, 6, 7};
const uint8_t game_level_count = OPPONENT_COUNT;
const uint8_t game_default_level = 3;

uint8_t *const game_scratch = table_memory;

bool (*search_listener)(void);

bool game_offers_draw(void) {
    played.count = record_ply;
    return count_occurrences(&played) >= REPETITIONS_FOR_DRAW;
}

uint8_t game_parse_move(const char *text) {
    return move_from_text(text);
}

const char *game_format_move(uint8_t move) {
    return move_to_text(move);
}

uint8_t game_chance(void) {
    return engine_status.depth ? engine_chance(engine_status.score) : GAME_NO_CHANCE;
}

bool engine_interrupted(void) {
    if (search_listener) {
        return search_listener();
    }
    if (work_slices < FIRST_SHOWN_SLICE) {
        return thinking_poll();
    }
    return thinking_report(engine_status.progress, engine_status.depth, engine_status.best);
}
