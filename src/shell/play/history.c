#include "shell/play/history.h"

#include <stddef.h>

#include "shell/core/current.h"
#include "shell/core/hosting.h"
#include "shell/core/ladder.h"
#include "shell/core/message.h"
#include "shell/core/players.h"

bool is_persons_choice(void) {
#ifdef HAS_POINTER
    if (hosting_is_away(game_mover())) {
        return false;
    }
#endif
#ifdef GAME_PASS
    if (game_refusal(GAME_PASS) == NULL) {
        return false;
    }
#endif
    return !is_computers_turn();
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

bool history_undo(void) {
    if (record_is_at_end() && record.verdict != OUTCOME_NONE) {
        record.verdict = OUTCOME_NONE;
    } else if (!go_to_earlier_turn()) {
        message_error("Nothing to undo");
        return false;
    }
    ladder_forgo(LADDER_UNDONE);
    message_show("Taken back");
    return true;
}

bool history_redo(void) {
    if (record_is_at_end()) {
        message_error("Nothing to redo");
        return false;
    }
    do {
        record_advance();
    } while (!record_is_at_end() && is_turn_passed_over());
    current_is_unsaved = true;
    message_show("Played again");
    return true;
}
