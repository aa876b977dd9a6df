/* The names, notation, opponent and commands of Quoridor for four, as the shell asks for them. */
#include "shell/game.h"

#include "four/engine/engine.h"
#include "four/notation/turn_text.h"
#include "quoridor/game/played.h"
#include "quoridor/notation/position_text.h"
#include "quoridor/view/scene.h"
#include "shell/core/message.h"
#include "shell/core/record.h"
#include "shell/core/thinking.h"

#if GAME_PASS != PASS || GAME_POSITION_TEXT_SIZE != POSITION_TEXT_SIZE
#error game_traits.h differs from the rules
#endif

const char game_name[] = "Quoridor for 4";
const char *const game_side_names[PAWN_COUNT] = {"Red", "Green", "Blue", "Purple"};
const char *const game_level_names[LEVEL_COUNT] = {"Beginner", "Casual", "Club"};
const uint8_t game_level_count = LEVEL_COUNT;
const uint8_t game_default_level = LEVEL_COUNT;

const char game_title_items[] = "?How to play\n";
const char game_play_items[] = "wShow routes\n?How to play\n";

static uint8_t scratch[GAME_SCRATCH_SIZE];
uint8_t *const game_scratch = scratch;

const char *game_chosen_start(void) {
    return "";
}

bool game_offers_draw(void) {
    return false;
}

GameMove game_parse_move(const char *text) {
    return turn_from_text(text);
}

const char *game_format_move(GameMove move) {
    return turn_to_text(move);
}

GameMove game_choose_move(uint8_t level, uint16_t seed) {
    /* A glance makes no report, and three in a row are long enough to be seen. */
    if (!thinking_is_background) {
        message_keys(NOTE("Thinking."));
        message_draw();
    }
    played.count = record_ply;
    return engine_choose(&played, level, seed);
}

/* Only the bar: a playout's length is no depth of search, and is greatest where it knows least. */
bool engine_interrupted(uint8_t progress) {
    return thinking_report(progress, 0, GAME_NO_MOVE);
}

Next game_command(uint8_t key) {
    if (key == 'w') {
        scene_toggle_routes();
        return NEXT_HOME;
    }
    return NEXT(MODE_HELP, 0);
}
