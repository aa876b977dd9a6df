#include "shell/core/turn.h"

#include "shell/core/entry.h"
#include "shell/core/keys.h"
#include "shell/core/ladder.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/core/players.h"
#include "shell/core/pointing.h"
#include "shell/core/record.h"
#include "shell/core/thinking.h"
#include "sound.h"

#ifdef GAME_IS_PUZZLES_ONLY
#define WINNER_NAME(side) game_side_names[side]
#else
#define WINNER_NAME(side) player_title(side)
#endif

const char *turn_keys;
GameMove turn_choice;
uint8_t turn_command;

static void show_hint(void) {
    view_cursor_point(turn_choice);
    POINT_AT_HINT(turn_choice);
    message_show("Hint: ");
    message_add_move(turn_choice);
#ifndef GAME_IS_PUZZLES_ONLY
    if (ladder_news == LADDER_HINTED) {
        ladder_news = LADDER_NO_NEWS;
        message_add(LADDER_IS_OFF);
        return;
    }
#endif
#ifdef GAME_KNOWS_CHANCES
    /* A puzzle has its own keys, and its hints come from the book. */
    if (turn_keys == view_cursor_keys) {
        thinking_add_chance();
    }
#endif
}

void turn_begin(const char *keys, GameMove hint) {
    turn_keys = keys;
    turn_choice = hint;
    turn_command = INPUT_NONE;
    message_keys(turn_keys);
    view_cursor_show();
    if (turn_choice != GAME_NO_MOVE) {
        show_hint();
    }
}

bool turn_take_key(void) {
    uint8_t key;
    const char *keys;
    const char *name;
    const char *reason;

    POINT_AT_BOARD();
    key = key_wait();
    POINT_OFF_BOARD();
    message_clear();
    if (key > ' ' || key == INPUT_ESCAPE) {
        if (menu_takes(key)) {
            turn_choice = GAME_NO_MOVE;
            turn_command = key;
            return true;
        }
        entry_text[0] = '\0';
        keys = message_prompt;
        key = entry_run("Move: ", key);
        message_keys(keys);
        if (!key) {
            return false;
        }
        name = entry_text;
        turn_choice = game_parse_move(name);
    } else {
        turn_choice = view_cursor_key(key);
        if (turn_choice == GAME_NO_MOVE) {
            return false;
        }
        name = game_format_move(turn_choice);
    }
    reason = game_refusal(turn_choice);
    if (!reason) {
        return true;
    }
    message_refusal(name, reason);
    sound_play(SOUND_REFUSAL);
    return false;
}

void turn_end(void) {
    view_cursor_hide();
#ifdef GAME_HAS_WARNINGS
    if (!turn_command && !view_confirm_move(turn_choice)) {
        turn_choice = GAME_NO_MOVE;
    }
#endif
}

uint8_t turn_ask(const char *keys, GameMove *choice) {
    turn_begin(keys, *choice);
    while (!turn_take_key()) {
    }
    turn_end();
    *choice = turn_choice;
    return turn_command;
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
    message_show(WINNER_NAME(outcome));
    message_add(" wins");
    message_add(game_outcome() == OUTCOME_NONE ? " by resignation" : "!");
}
