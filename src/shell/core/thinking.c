#include "shell/core/thinking.h"

#include <stddef.h>

#include "screen.h"
#include "shell/core/keys.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"

#define BAR_CELLS     16
#define NOTHING_SHOWN UINT8_MAX

/* In a typed move a piece's letter follows this, and is no command. */
#define DROP_SIGN '*'

uint16_t thinking_seed;
bool thinking_is_background;
bool thinking_is_stopped;
bool thinking_is_abandoned;

const char thinking_keys[] = NOTE("Thinking.") ON_RETURN("move now") ON_MENU("stop");

static uint8_t command;
static const char *keys_to_show;
/* A digit was typed ahead, so the next Return ends a move and does not hurry the computer. */
static bool has_typed_move;
static uint8_t last_kept;
static uint8_t shown_cells, shown_depth;
static GameMove shown_best;

#ifdef GAME_KNOWS_CHANCES
void thinking_add_chance(void) {
    if (game_chance() != GAME_NO_CHANCE) {
        message_add(" wins ");
        message_add_percent(game_chance());
    }
}
#endif

static void show(void) {
    uint8_t cell;

    if (keys_to_show) {
        message_keys(keys_to_show);
        keys_to_show = NULL;
    }
    message_clear();
    for (cell = 0; cell < BAR_CELLS; ++cell) {
        message_add_character(cell < shown_cells ? TILE_BAR_FULL : TILE_BAR_EMPTY);
    }
    if (shown_best != GAME_NO_MOVE) {
        message_add(" depth ");
        message_add_number(shown_depth);
#ifdef GAME_KNOWS_CHANCES
        message_add(": ");
        message_add_move(shown_best);
        thinking_add_chance();
#else
        message_add(", best ");
        message_add_move(shown_best);
#endif
    }
}

void thinking_begin(const char *keys) {
    keys_to_show = keys;
    thinking_is_stopped = thinking_is_abandoned = has_typed_move = false;
    shown_cells = NOTHING_SHOWN;
}

/* False if there is no key. */
static bool take_key(void) {
    uint8_t key;

    key = key_poll();
    if (!key) {
        return false;
    }
    if (thinking_is_background || (menu_takes(key) && !(key > ' ' && last_kept == DROP_SIGN))) {
        command = key;
        key_forget_kept();
        thinking_is_stopped = thinking_is_abandoned = true;
    } else if (key > ' ' || key == INPUT_DELETE || (key == INPUT_RETURN && has_typed_move)) {
        key_keep(last_kept = key);
        if (key <= '9') {
            has_typed_move = key >= '0';
        }
    } else if (key == INPUT_RETURN || key == ' ') {
        thinking_is_stopped = true;
    }
    return true;
}

bool thinking_poll(void) {
    take_key();
    return thinking_is_stopped;
}

uint8_t thinking_catch_up(void) {
    while (!thinking_is_abandoned && take_key()) {
    }
    has_typed_move = false;
    return thinking_end();
}

bool thinking_report(uint8_t progress, uint8_t depth, GameMove best) {
    uint8_t cells;

    if (thinking_is_stopped) {
        return true;
    }
    if (thinking_is_background) {
        return thinking_poll();
    }
    /* Drawing takes time from the search, so draw only a change. */
    cells = progress / (256 / BAR_CELLS);
    if (cells < shown_cells || depth != shown_depth || best != shown_best) {
        shown_cells = cells;
        shown_depth = depth;
        shown_best = best;
        show();
    }
    for (; shown_cells != cells; ++shown_cells) {
        message_replace(shown_cells, TILE_BAR_FULL);
    }
    return thinking_poll();
}

uint8_t thinking_end(void) {
    if (!thinking_is_abandoned) {
        return INPUT_NONE;
    }
    thinking_is_abandoned = false;
    return command;
}
