#include "shell/play.h"

#include <string.h>

#include "clock.h"
#include "overlay.h"
#include "shell/keys.h"
#include "shell/ladder.h"
#include "shell/menu.h"
#include "shell/message.h"
#include "shell/players.h"
#include "shell/progress.h"
#include "shell/replay.h"
#include "shell/saves.h"
#include "shell/shell.h"
#include "shell/thinking.h"
#include "shell/turn.h"

/* Between the moves of two computers, so that each can be seen. */
#define WATCHING_FRAMES 20
#define PASS_FRAMES     100

#if GAME_SIDES == 2
#define ROTATED ", with sides swapped"
#else
#define ROTATED ", with seats changed"
#endif

#ifdef GAME_STARTS_ARE_EVEN
#define IS_EVEN_START() true
#else
#define IS_EVEN_START() (!record.start[0])
#endif

bool play_is_on;
bool play_is_unsaved;
char saves_name[FILE_NAME_MAX + 1];

/* The computer waits after a command, so that what the command said can be read. */
static bool is_paused;
static bool is_over;
/* A new game does not inherit the players of a loaded one. */
static bool has_loaded_players;
static bool is_announced;
static GameMove hint;

static bool is_computers_turn(void) {
    return record.is_computer[game_mover()];
}

#ifdef GAME_PASS
static bool must_pass(void) {
    return game_refusal(GAME_PASS) == NULL;
}

static bool is_persons_choice(void) {
    return !is_computers_turn() && !must_pass();
}
#else
#define is_persons_choice() (!is_computers_turn())
#endif

static void open_game(void) {
    play_is_on = true;
    play_is_unsaved = is_announced = false;
    thinking_seed = clock_seed();
    view_open();
}

static void restart(void) {
    is_paused = false;
    saves_name[0] = '\0';
    message_clear();
    record_clear();
    ladder_stake = IS_EVEN_START() ? LADDER_AT_STAKE : LADDER_NOT_AT_STAKE;
    open_game();
}

void shell_new_game(const char *start) {
    if (has_loaded_players && play_is_on) {
        players_reset();
    }
    has_loaded_players = false;
    memset(record.scores, 0, sizeof record.scores);
    strcpy(record.start, start);
    restart();
    play_is_unsaved = true;
}

bool shell_may_discard(void) {
    return !play_is_on || !play_is_unsaved || record_outcome() != OUTCOME_NONE ||
           menu_confirm("Discard this game? It is not saved");
}

static void finish(uint8_t verdict) {
    record_close(verdict);
    play_is_unsaved = true;
    view_update();
}

static void play(GameMove move) {
    turn_play(move);
    play_is_unsaved = true;
    is_paused = false;
#ifdef GAME_PASS
    if (move == GAME_PASS) {
        message_keys("Return:play on  M:menu\nFire:play on  Hold:menu");
        key_pending = key_wait_for(PASS_FRAMES);
        if (!menu_takes(key_pending)) {
            key_pending = INPUT_NONE;
        }
    }
#endif
    if (game_offers_draw() &&
        (!players_people() || menu_confirm("Third repetition. Take a draw?"))) {
        finish(OUTCOME_DRAW);
    }
}

/* Undo and redo go from one of the person's turns to the next. */
static bool is_turn_passed_over(void) {
    return !is_persons_choice() && players_people();
}

/* False, with nothing changed, if there is none: a computer's opening moves are its own. */
static bool go_to_earlier_turn(void) {
    uint16_t ply;

    ply = record_ply;
    while (record_ply) {
        record_retreat();
        if (!is_turn_passed_over()) {
            return true;
        }
    }
    record_seek(ply);
    return false;
}

static bool undo(void) {
    if (is_over && record.verdict != OUTCOME_NONE) {
        record.verdict = OUTCOME_NONE;
    } else if (!go_to_earlier_turn()) {
        message_error("Nothing to undo");
        return false;
    }
    ladder_forgo();
    message_show("Taken back");
    return true;
}

static bool redo(void) {
    if (record_is_at_end()) {
        message_error("Nothing to redo");
        return false;
    }
    do {
        record_advance();
    } while (!record_is_at_end() && is_turn_passed_over());
    play_is_unsaved = true;
    message_show("Played again");
    return true;
}

/* Only a visit to the puzzles makes this read the disk. */
static uint8_t fetch_saves(void) {
    message_keys("Loading...");
    message_draw();
    return overlay_load(OVERLAY_SAVES);
}

static bool has_saves(void) {
    return !message_disk_error(fetch_saves());
}

static void replay(void) {
    if (has_saves() && replay_run()) {
        ladder_forgo();
        is_paused = false;
        play_is_unsaved = true;
        if (record_is_at_end()) {
            record.verdict = OUTCOME_NONE;
        }
    }
}

static void rematch(void) {
    bool is_rotated;

    is_rotated = players_rotate();
    restart();
    message_show("Rematch");
    if (is_rotated) {
        message_add(ROTATED);
    }
}

static bool offers_next_level(void) {
    return record.level != game_level_count && ladder_has_person_won();
}

static void climb(void) {
    progress.level = record.level;
    ++record.level;
    memset(record.scores, 0, sizeof record.scores);
    restart();
    progress_store();
}

void play_command(uint8_t key) {
    is_paused = true;
    switch (key) {
    case 0:
        return;
    case 't':
        hint =
            thinking_choose(record.level > game_default_level ? record.level : game_default_level);
        ladder_forgo();
        message_clear();
        return;
    case '+':
        climb();
        return;
    case 'u':
        if (!undo()) {
            return;
        }
        break;
    case 'y':
        if (!redo()) {
            return;
        }
        break;
    case 'r':
        replay();
        break;
    case 's':
        if (has_saves() && saves_save()) {
            play_is_unsaved = false;
        }
        return;
    case 'l':
        if (shell_may_discard() && has_saves() && saves_load()) {
            play_resume();
        }
        return;
    case 'n':
        if (!shell_may_discard()) {
            return;
        }
        shell_new_game(game_chosen_start());
        play_is_unsaved = false;
        /* fall through */
    case 'p':
        players_choose();
        is_paused = false;
        break;
    case 'x':
        if (is_over) {
            rematch();
            return;
        }
#if GAME_SIDES == 2
        if (menu_confirm("Resign?")) {
            /* On the computer's turn it is still the person who resigns. */
            finish((uint8_t)(game_mover() ^ !is_computers_turn()));
        }
#endif
        return;
    case 'q':
        if (shell_may_discard()) {
            play_is_on = false;
        }
        return;
    default:
        if (key != (uint8_t)game_review_item[0]) {
            game_command(key);
            return;
        }
        key_pending = key;
        replay();
        key_pending = INPUT_NONE;
    }
    is_announced = false;
    view_update();
}

static void build_menu(void) {
    menu_begin("Menu");
    if (is_over) {
        if (offers_next_level()) {
            menu_add("+Next level\n");
        }
        menu_add("xRematch\n");
        if (record_outcome() != OUTCOME_DRAW) {
            menu_add(game_review_item);
        }
    } else if (is_persons_choice()) {
        menu_add("tHint\n");
    }
    menu_add("rReplay\nuUndo\nyRedo\nsSave\nlLoad\nnNew game\npPlayers\n");
    menu_add(game_play_items);
#if GAME_SIDES == 2
    if (!is_over && players_people()) {
        menu_add("xResign\n");
    }
#endif
    menu_add("qQuit game\n");
}

/* With no turn to take, Return opens the menu. */
static void wait_for_command(void) {
    key_pending = key_wait();
    if (key_pending == INPUT_RETURN) {
        key_pending = INPUT_ESCAPE;
    }
}

static bool is_watching_interrupted(void) {
    message_keys("Return:pause  M:menu\nFire:pause  Hold:menu");
    key_pending = key_wait_for(WATCHING_FRAMES);
    return key_pending; /* cc65 miscompiles a comparison here */
}

static void show_closing_keys(void) {
    message_keys(offers_next_level()
                     ? "+:next level  X:rematch  M:menu\nFire:next level, and more"
                     : "X:rematch  R:replay  M:menu\nFire:rematch, replay and more");
}

/* Returns a move, or GAME_NO_MOVE, perhaps with a command in key_pending. */
static GameMove take_turn(void) {
    GameMove move;

    if (is_over) {
        if (!is_announced) {
            is_announced = true;
            view_finish(record_outcome());
            turn_announce_outcome();
            show_closing_keys();
            ladder_settle();
        }
        show_closing_keys();
        wait_for_command();
    } else if (record_is_full()) {
        if (!is_paused) {
            message_error("The history is full: no more moves fit");
        }
        message_keys("History full.  S:save  M or fire:menu");
        wait_for_command();
    } else if (is_persons_choice()) {
        move = turn_ask(hint);
        hint = GAME_NO_MOVE;
        return move;
    } else if (is_paused) {
        message_keys("Paused.  Return:play on  M:menu\nPaused.  Fire:play on  Hold:menu");
        key_pending = key_wait();
        if (key_pending == INPUT_RETURN) {
            key_pending = INPUT_NONE;
            is_paused = false;
        }
#ifdef GAME_PASS
    } else if (must_pass()) {
        return GAME_PASS;
#endif
    } else if (players_people() || !is_watching_interrupted()) {
        move = thinking_choose(record.level);
        if (thinking_is_stopped && !key_pending) {
            ladder_forgo(); /* it was made to move early */
        }
        message_clear();
        return move;
    }
    return GAME_NO_MOVE;
}

void play_run(void) {
    GameMove move;
    uint8_t key;

    if (play_is_on) {
        fetch_saves(); /* now, so that the disk may be changed for another during the game */
    }
    hint = GAME_NO_MOVE;
    while (play_is_on) {
        is_over = record_outcome() != OUTCOME_NONE;
        build_menu();
        move = take_turn();
        if (move != GAME_NO_MOVE) {
            play(move);
        } else if (key_pending) {
            key = key_pending;
            key_pending = INPUT_NONE;
            play_command(menu_command(key));
        }
    }
}

void play_resume(void) {
    record_ply = record.length;
    record_restore();
    is_paused = has_loaded_players = true;
    ladder_stake = LADDER_NOT_AT_STAKE;
    open_game();
}
