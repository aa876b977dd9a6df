/* Stepping through the record. No move of it changes, unless the player plays on. */
#include "shell/core/current.h"
#include "shell/core/keys.h"
#include "shell/core/ladder.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/core/record.h"

#define FRAMES_A_MOVE 45

static void show(void) {
    view_update();
    message_show("Replay: move ");
    message_add_number(record_ply);
    message_add(" of ");
    message_add_number(record.length);
}

static void go_to(uint16_t ply) {
    record_seek(ply);
    show();
}

/* Nobody has lost a game that is drawn or unfinished, so it has no review. */
static uint8_t find_review_key(void) {
    uint16_t shown;
    uint8_t outcome;

    shown = record_ply;
    record_seek(record.length);
    outcome = record_outcome();
    record_seek(shown);
    return outcome < OUTCOME_DRAW ? (uint8_t)game_review_item[0] : 0;
}

/* It opens at the start of a finished game, or where an unfinished one stands. */
static void begin(void) {
    current_is_in_replay = true;
    current_home_ply = record_ply;
    if (record_outcome() != OUTCOME_NONE) {
        record_seek(0);
    }
    show();
}

static void play_on(void) {
    ladder_forgo();
    current_is_paused = false;
    current_is_unsaved = true;
    if (record_is_at_end()) {
        record.verdict = OUTCOME_NONE;
    }
}

static Next leave(void) {
    current_is_in_replay = current_is_announced = false;
    message_clear();
    view_update();
    return NEXT_HOME;
}

Next study_run(uint8_t command) {
    uint8_t patience;
    uint8_t key;
    uint8_t review_key;

    review_key = find_review_key();
    begin();
    if (command == review_key) {
        game_review();
    }
    patience = 0;
    for (;;) {
        menu_begin("Replay");
        menu_add("tAutomatic\nfFirst move\nlLast move\npPlay on here\n");
        if (review_key) {
            menu_add(game_review_item);
        }
        menu_add("qLeave\n");
        message_keys(patience ? ON_ANY_KEY("pause")
                              : ON_LEFT_RIGHT("step") ON_KEY("t", "auto") ON_KEY("q", "leave")
                                    ON_MENU("more") OR_CLICK FOR_STICK ON_LEFT_RIGHT("step")
                                        ON_RETURN("auto, leave, more"));
        key = key_wait_for(patience);
        view_cursor_hide();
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
        case 'q':
        case INPUT_ESCAPE:
            record_seek(current_home_ply);
            return leave();
        case 'p':
            play_on();
            return leave();
        default:
            if (key && key == review_key) {
                game_review();
            }
        }
    }
}
