/* A game in progress: one turn after another, until a command needs another mode. */
#include <stddef.h>

#include "shell/core/current.h"
#include "shell/core/hosting.h"
#include "shell/core/keys.h"
#include "shell/core/ladder.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/core/players.h"
#include "shell/core/thinking.h"
#include "shell/core/turn.h"
#include "shell/play/ahead.h"
#include "shell/play/commands.h"
#include "shell/play/demo.h"
#include "shell/play/ending.h"
#include "shell/play/history.h"
#include "shell/play/stake.h"

/* Between the moves of two computers, so that each can be seen. */
#define WATCHING_FRAMES 20
#define PASS_FRAMES     100

#define HINT_KEY 't'

/* A hint, until the turn begins; then the move that is chosen. */
static GameMove move;

static void think(uint8_t level) {
    thinking_begin(thinking_keys);
    move = game_choose_move(level, thinking_seed);
}

/* Each of the functions below returns a key that may be a command, or INPUT_NONE. */

static uint8_t end_thought(void) {
    uint8_t key;

    key = thinking_end();
    if (key) {
        move = GAME_NO_MOVE;
    }
    message_clear();
    return key;
}

static uint8_t give_hint(void) {
    ladder_forgo(LADDER_HINTED);
    think(record.level > game_default_level && record.level <= LADDER_NUMBERED
              ? record.level
              : game_default_level);
#ifdef GAME_KNOWS_CHANCES
    game_search_hint(game_default_level);
#endif
    return end_thought();
}

static uint8_t end_computers_thought(void) {
    uint8_t key;

    key = end_thought();
    if (thinking_is_stopped && !key) {
        ladder_forgo(LADDER_HURRIED);
    }
    return key;
}

static uint8_t ask_person(void) {
#ifdef GAME_THINKS_AHEAD
    uint8_t key;

    key = ahead_ask(&move);
    if (ahead_has_replied) {
        ahead_has_replied = false;
        return end_computers_thought();
    }
    return key;
#else
    return turn_ask(view_cursor_keys, &move);
#endif
}

/* With no turn to take, Return opens the menu. */
static uint8_t wait_for_command(void) {
    uint8_t key;

    key = key_pause();
    return key ? key : INPUT_ESCAPE;
}

static uint8_t let_computer_move(void) {
    uint8_t key;

    if (!players_people()) {
        message_keys(ON_RETURN("pause") ON_MENU("menu") OR_CLICK);
        key = key_wait_for(WATCHING_FRAMES);
        if (key) {
            return key;
        }
    }
    think(record.level);
    return end_computers_thought();
}

static uint8_t choose_move(void) {
    uint8_t key;

    if (record_is_full()) {
        if (!current_is_paused) {
            message_error("The history is full: no more moves fit");
        }
        message_keys(NOTE("History full.") ON_KEY("s", "save") ON_MENU("menu"));
        move = GAME_NO_MOVE;
        return wait_for_command();
    }
    if (is_persons_choice()) {
        return ask_person();
    }
#ifdef HAS_POINTER
    if (hosting_is_away(game_mover())) {
        message_keys(ON_MENU("menu"));
        return wait_for_command();
    }
#endif
    if (current_is_paused) {
        message_keys(NOTE("Paused.") ON_RETURN("play on") ON_MENU("menu"));
        key = key_pause();
        current_is_paused = false;
        return key;
    }
#ifdef GAME_PASS
    if (game_refusal(GAME_PASS) == NULL) {
        move = GAME_PASS;
        return INPUT_NONE;
    }
#endif
    return let_computer_move();
}

static uint8_t take_turn(void) {
    uint8_t key;
    bool is_computers;

    is_computers = is_computers_turn();
    if (!is_computers || current_is_paused) {
        stake_tell();
    }
    key = choose_move();
    if (move == GAME_NO_MOVE) {
        return key;
    }
    commands_play(move);
    if (is_computers && players_people()) {
        key = thinking_catch_up();
    }
#ifdef GAME_PASS
    if (move == GAME_PASS && !key) {
        message_keys(ON_RETURN("play on") ON_MENU("menu") OR_CLICK);
        key = key_wait_for(PASS_FRAMES);
        if (!menu_takes(key)) {
            key = INPUT_NONE;
        }
    }
#endif
    move = GAME_NO_MOVE;
    if (game_offers_draw() &&
        (!players_people() || menu_confirm("Third repetition. Take a draw?"))) {
        commands_close_game(OUTCOME_DRAW);
    }
    return key;
}

Next play_run(uint8_t command) {
    Next next;
    uint8_t key;

    if (command == COMMAND_DEMO) {
        demo_run();
        return NEXT_HOME;
    }
    move = GAME_NO_MOVE;
    next = NEXT_HOME;
    if (command) {
        next = commands_obey(command);
    }
    for (key = INPUT_NONE; current_is_on && !next;) {
        commands_list();
        if (key) {
            current_is_paused = true;
            command = menu_command(key);
            key = INPUT_NONE;
            if (command == HINT_KEY) {
                key = give_hint();
            } else if (command) {
                next = commands_obey(command);
            }
        } else if (record_outcome() == OUTCOME_NONE) {
            key = take_turn();
        } else if ((next = ending_announce()) == NEXT_HOME) {
            ending_show_keys();
            key = wait_for_command();
        }
    }
    return next;
}
