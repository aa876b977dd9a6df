#include "shell/turn.h"

#include "shell/entry.h"
#include "shell/keys.h"
#include "shell/menu.h"
#include "shell/message.h"
#include "shell/pointing.h"
#include "shell/record.h"
#include "shell/thinking.h"
#include "sound.h"

const char *turn_keys = view_cursor_keys;

GameMove turn_ask(GameMove hint) {
    uint8_t key;
    GameMove move;
    const char *keys;
    const char *name;
    const char *reason;

    message_keys(turn_keys);
    view_cursor_show();
    if (hint != GAME_NO_MOVE) {
        view_cursor_point(hint);
        message_show("Hint: ");
        message_add_move(hint);
#ifdef GAME_KNOWS_CHANCES
        /* A puzzle has its own keys, and its hints come from the book. */
        if (turn_keys == view_cursor_keys) {
            thinking_add_chance();
        }
#endif
    }
    for (;;) {
        POINT_AT_BOARD();
        key = key_wait();
        POINT_OFF_BOARD();
        message_clear();
        if (key > ' ' || key == INPUT_ESCAPE) {
            key_pending = key;
            move = GAME_NO_MOVE;
            if (menu_takes(key)) {
                break;
            }
            entry_text[0] = '\0';
            keys = message_key_line;
            key = entry_run("Move: ");
            message_keys(keys);
            if (!key) {
                continue;
            }
            name = entry_text;
            move = game_parse_move(name);
        } else {
            move = view_cursor_key(key);
            if (move == GAME_NO_MOVE) {
                continue;
            }
            name = game_format_move(move);
        }
        reason = game_refusal(move);
        if (!reason) {
            break;
        }
        message_refusal(name, reason);
        sound_play(SOUND_REFUSAL);
    }
    view_cursor_hide();
#ifdef GAME_HAS_WARNINGS
    if (move != GAME_NO_MOVE && !view_confirm_move(move)) {
        return GAME_NO_MOVE;
    }
#endif
    return move;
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
