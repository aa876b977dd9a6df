/* Stepping through the record. No move of it changes, unless the player plays on. */
#include "shell/core/current.h"
#include "shell/core/hosting.h"
#include "shell/core/keys.h"
#include "shell/core/ladder.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/core/move_list.h"
#include "shell/core/pointing.h"
#include "shell/core/record.h"
#include "shell/study/coach.h"

#define FRAMES_A_MOVE 45

#define STEP_ITEMS "tAutomatic\nfFirst move\nlLast move\n"
#ifdef HAS_POINTER
#define ITEMS (HOST_IS_BY_LINK() ? STEP_ITEMS : STEP_ITEMS "pPlay on here\n")
#else
#define ITEMS STEP_ITEMS "pPlay on here\n"
#endif

static void add_move_number(uint16_t plies) {
    message_add_number(plies ? MOVE_LIST_NUMBER(plies) : 0);
}

static void show(void) {
    view_update();
    message_show("Replay: move ");
    add_move_number(record_ply);
    message_add(" of ");
    add_move_number(record.length);
    if (record_ply) {
        message_add(", ");
        message_add(game_side_names[move_list_side((uint16_t)(record_ply - 1))]);
        message_add_character(' ');
        message_add_move(record.moves[record_ply - 1]);
    }
    coach_remark();
}

static void go_to(uint16_t ply) {
    record_seek(ply);
    show();
}

/* It opens at the start of a finished game, or where an unfinished one stands. */
static void begin(uint8_t command) {
    current_is_in_replay = true;
    current_home_ply = record_ply;
    coach_begin();
    if (record_outcome() != OUTCOME_NONE && command != COMMAND_ANALYSE) {
        record_seek(0);
    }
    show();
}

static void play_on(void) {
    ladder_forgo(LADDER_UNDONE);
    current_is_paused = false;
    current_is_unsaved = true;
    if (record_is_at_end()) {
        record.verdict = OUTCOME_NONE;
    }
}

static Next leave(void) {
    coach_end();
    current_is_in_replay = current_is_announced = false;
    message_clear();
    view_update();
#ifdef GAME_HAS_COACH
    if (!current_is_on) {
        return NEXT(MODE_PUZZLES, COMMAND_RESUME);
    }
#endif
    return NEXT_HOME;
}

Next study_run(uint8_t command) {
    uint8_t patience;
    uint8_t key;

    begin(command);
    coach_obey(command);
    if (command == COMMAND_ANALYSE) {
        return leave();
    }
    patience = 0;
    for (;;) {
        menu_begin("Replay");
        menu_add(ITEMS);
        message_keys(patience ? ON_ANY_KEY("pause")
                              : ON_LEFT_RIGHT("step") ON_KEY("t", "auto") ON_KEY("q", "leave")
                                    ON_MENU("more") OR_CLICK FOR_STICK ON_LEFT_RIGHT("step")
                                        ON_RETURN("auto, leave, more"));
        if (!patience) {
            coach_offer();
            coach_work();
        }
        menu_add("qLeave\n");
        key = key_wait_for(patience);
        if (key) {
            if (patience) {
                patience = 0;
                continue;
            }
            if (key == INPUT_RETURN || key == 'm') {
                key = menu_over_panel();
            }
        } else {
            key = INPUT_RIGHT;
        }
        switch (key) {
        case 't':
        case ' ':
            patience = FRAMES_A_MOVE;
            if (record_is_at_end()) {
                go_to(0);
                break;
            }
            /* fall through */
        case INPUT_RIGHT:
            if (record_is_at_end()) {
                patience = 0;
            } else {
                view_move(record_next_move());
                record_advance();
                show();
            }
            break;
        case INPUT_LEFT:
            if (record_ply) {
                record_retreat();
                show();
            }
            break;
        case 'f':
        case INPUT_UP:
            go_to(0);
            break;
        case 'l':
        case INPUT_DOWN:
            go_to(record.length);
            break;
#ifdef HAS_POINTER
        case INPUT_LINK:
            go_to(pointing_link < record.length ? pointing_link : record.length);
            break;
#endif
        case 'q':
        case INPUT_ESCAPE:
            record_seek(current_home_ply);
            return leave();
        case 'p':
#ifdef HAS_POINTER
            if (HOST_IS_BY_LINK()) {
                break;
            }
#endif
            play_on();
            return leave();
        default:
            coach_obey(key);
        }
    }
}
