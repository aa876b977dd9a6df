#include "shell/replay.h"

#include "shell/keys.h"
#include "shell/menu.h"
#include "shell/message.h"
#include "shell/record.h"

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

bool replay_run(void) {
    uint16_t home;
    uint8_t patience;
    uint8_t key;
    uint8_t review_key;

    home = record_ply;
    patience = 0;
    review_key = (uint8_t)game_review_item[0];
    record_seek(record.length);
    if (record_outcome() >= OUTCOME_DRAW) {
        review_key = 0; /* nobody has lost */
    }
    record_seek(home);
    if (record_outcome() != OUTCOME_NONE) {
        record_seek(0);
    }
    show();
    for (;;) {
        menu_begin("Replay");
        menu_add("tAutomatic\nfFirst move\nlLast move\npPlay on here\n");
        if (review_key) {
            menu_add(game_review_item);
        }
        menu_add("qLeave\n");
        message_keys(patience ? "Any key:pause"
                              : "Left/right:step  T:auto  Q:leave  M:more\n"
                                "Left/right:step  Fire:auto, leave, more");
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
            go_to(home);
            message_clear();
            return false;
        case 'p':
            message_clear();
            return true;
        default:
            if (key && key == review_key) {
                game_command(key);
            }
        }
    }
}
