#include "shell/core/turn.h"

#include "shell/core/entry.h"
#include "shell/core/keys.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/core/pointing.h"
#include "shell/core/record.h"
#include "shell/core/thinking.h"
#include "sound.h"

const char *turn_keys;

static GameMove chosen;

static void show_hint(void) {
    view_cursor_point(chosen);
    message_show("Hint: ");
    message_add_move(chosen);
#ifdef GAME_KNOWS_CHANCES
    /* A puzzle has its own keys, and its hints come from the book. */
    if (turn_keys == view_cursor_keys) {
        thinking_add_chance();
    }
#endif
}

/* Returns a command, or INPUT_NONE with a legal `chosen`. */
static uint8_t steer(void) {
    uint8_t key;
    const char *keys;
    const char *name;
    const char *reason;

    for (;;) {
        POINT_AT_BOARD();
        key = key_wait();
        POINT_OFF_BOARD();
        message_clear();
        if (key > ' ' || key == INPUT_ESCAPE) {
            if (menu_takes(key)) {
                chosen = GAME_NO_MOVE;
                return key;
            }
            entry_text[0] = '\0';
            keys = message_prompt;
            key = entry_run("Move: ", key);
            message_keys(keys);
            if (!key) {
                continue;
            }
            name = entry_text;
            chosen = game_parse_move(name);
        } else {
            chosen = view_cursor_key(key);
            if (chosen == GAME_NO_MOVE) {
                continue;
            }
            name = game_format_move(chosen);
        }
        reason = game_refusal(chosen);
        if (!reason) {
            return INPUT_NONE;
        }
        message_refusal(name, reason);
        sound_play(SOUND_REFUSAL);
    }
}

uint8_t turn_ask(const char *keys, GameMove *choice) {
    uint8_t command;

    turn_keys = keys;
    chosen = *choice;
    message_keys(turn_keys);
    view_cursor_show();
    if (chosen != GAME_NO_MOVE) {
        show_hint();
    }
    command = steer();
    view_cursor_hide();
#ifdef GAME_HAS_WARNINGS
    if (!command && !view_confirm_move(chosen)) {
        chosen = GAME_NO_MOVE;
    }
#endif
    *choice = chosen;
    return command;
}

void turn_name_mover(void) {
    message_show(game_side_names[game_mover()]);
}

void turn_play(GameMove move) {
    turn_name_mover();
#ifdef GAME_PASS
    if (move == GAME_PASS) {
        message_add(" has no move, and passes");
    } else
#endif
    {
        message_add(" plays ");
        message_add_move(move);
    }
    view_move(move);
    record_add(move);
    view_update();
}

void turn_announce_outcome(void) {
    uint8_t outcome;

    outcome = record_outcome();
    if (outcome == OUTCOME_DRAW) {
        message_show("The game is drawn");
        return;
    }
    message_show(game_side_names[outcome]);
    message_add(" wins");
    message_add(game_outcome() == OUTCOME_NONE ? " by resignation" : "!");
}
