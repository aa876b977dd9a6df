#include "player.h"

#include <stdio.h>
#include <string.h>

#include "quoridor/engine/engine.h"
#include "quoridor/notation/move_text.h"

Playout followed;

bool engine_interrupted(void) {
    return false;
}

void follow_new_game(void) {
    playout_begin(&followed);
}

void follow_move(Move move) {
    if (judge_move(move) != MOVE_LEGAL) {
        vice_fail("move %d, %s, is not legal", followed.game.count + 1, move_to_text(move));
    }
    playout_move(&followed, move);
}

static Move take_move(const char **text) {
    char word[MOVE_TEXT_SIZE];
    int length = (int)strcspn(*text, " ");
    snprintf(word, sizeof word, "%.*s", length, *text);
    *text += length;
    *text += **text == ' ';
    return move_from_text(word);
}

void follow_moves(const char *text) {
    while (*text) {
        follow_move(take_move(&text));
    }
}

bool is_game_over(void) {
    return !playout_is_on(&followed, PLAYOUT_MAX_PLIES);
}

static unsigned rung_of(unsigned level) {
    if (level >= LEVEL_HASTY) {
        return level - LEVEL_HASTY + 2;
    }
    return level == 1 ? 1 : level + OPPONENT_COUNT - LEVEL_COUNT;
}

void start_game(uint8_t players, uint8_t level) {
    char wanted[sizeof "Rung 255/"];

    follow_new_game();
    press("n");
    expect_text("Players");
    if (players & RED_COMPUTER) {
        press("1");
    }
    if (!(players & BLUE_COMPUTER)) {
        press("2");
    }
    snprintf(wanted, sizeof wanted, "Rung %u/", rung_of(level));
    for (int presses = 0; presses < OPPONENT_COUNT && !c64_shows(wanted); ++presses) {
        press("l");
    }
    expect_text(wanted);
    c64_queue_key('s');
    if (!(players & RED_COMPUTER)) {
        c64_settle();
    }
}

void enter_move(Move move, Hands hands) {
    make_move_by(move, hands);
    /* A reply that was ready waits for the move to be seen. */
    while (c64_peek(c64_label("_ahead_has_replied"))) {
        c64_run_frames(1);
        c64_settle();
    }
    follow_move(move);
}

void play_moves(const char *text, Hands hands) {
    while (*text) {
        Move move = take_move(&text);
        enter_move(move, hands);
        if (c64_shows("Third repetition")) {
            pick_by_joystick("No");
        }
        expect_position();
        if (winner() == NOBODY) {
            expect_text(move_to_text(move));
            expect_text(position.mover == RED ? "Red to move" : "Blue to move");
        } else {
            expect_text(winner() == RED ? "Red wins" : "Blue wins");
        }
    }
}

void swap_player(uint8_t side) {
    press(side == RED ? "p1s" : "p2s");
}

uint64_t press_return_and_await_reply(void) {
    c64_queue_key('\n');
    run_to("_turn_play");
    uint64_t played = c64_cycles();
    run_to("_record_add");
    run_to("_turn_play");
    return c64_cycles() - played;
}

Move move_on_pc(uint8_t level) {
    return engine_choose(&followed.game, level, c64_peek_word(c64_label("_thinking_seed")));
}
