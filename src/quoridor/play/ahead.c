/* The search runs as if the move under the cursor had been played. A key is handled from inside it,
 * with the game as the person sees it put back for the while. So if they do play that move, the
 * search carries on, and gives what it would have given had it started then. */
#include "shell/play/ahead.h"

#ifdef GAME_THINKS_AHEAD

#include <string.h>

#include "clock.h"
#include "quoridor/engine/aside.h"
#include "quoridor/engine/work.h"
#include "quoridor/game/search_display.h"
#include "shell/core/keys.h"
#include "shell/core/record.h"
#include "shell/core/thinking.h"
#include "shell/core/turn.h"
#include "shell/play/commands.h"

/* Below this level there is no wait to save. */
#define FIRST_LEVEL 3

/* A cursor that is on its way somewhere has the whole machine. */
#define REST_FRAMES 10

/* The person's move is on show for this long before the reply. */
#define SHOWN_FRAMES 18

#define KNOWN_REPLIES 4

bool ahead_has_replied;

/* The latest first. A reply is NO_MOVE if the computer would have none to make. */
static Move guesses[KNOWN_REPLIES];
static Move replies[KNOWN_REPLIES];

static Move guess;
static bool is_turn_over;
static bool is_guess_dropped;
static uint16_t played_at;

/* The place of the guess in the record, which may hold a move to redo. */
static Move *guess_place;
static Move move_aside;
static uint16_t ply_aside;

static void exchange_games(void) {
    Move move;
    uint16_t ply;

    exchange_positions();
    move = *guess_place;
    *guess_place = move_aside;
    move_aside = move;
    ply = record_ply;
    record_ply = ply_aside;
    ply_aside = ply;
}

static void play_guess(void) {
    turn_end();
    commands_play(guess);
    commands_list();
    thinking_begin(thinking_keys);
    ahead_has_replied = true;
    played_at = clock_frames();
}

static void stop_watching(void) {
    search_listener = NULL;
    work_poll_pages = SLICE_PAGES;
}

/* Keys come once a frame, and looking for one costs a sixth of a node. */
static bool has_key(void) {
    static uint8_t idle_frame;
    uint8_t frame;

    frame = (uint8_t)clock_frames();
    if (frame != idle_frame && key_peek(1)) {
        return true;
    }
    idle_frame = frame;
    return false;
}

static bool watch_keys(void) {
    if (!is_turn_over && has_key()) {
        exchange_games();
        is_turn_over = turn_take_key();
        if (guess != (is_turn_over ? turn_choice : view_cursor_move())) {
            is_guess_dropped = true;
        } else if (is_turn_over && !is_guess_dropped) {
            stop_watching();
            play_guess();
        }
        exchange_games();
    }
    return is_guess_dropped;
}

static void search_reply(void) {
    Move reply;

    is_guess_dropped = false;
    memcpy(&position_aside, &position, sizeof position);
    ply_aside = record_ply;
    guess_place = record.moves + record_ply;
    move_aside = *guess_place;
    *guess_place = guess;
    record_advance();
    reply = NO_MOVE;
    if (game_outcome() == OUTCOME_NONE && !record_is_full() && !game_offers_draw()) {
        search_listener = watch_keys;
        work_poll_pages = 0;
        reply = game_choose_move(record.level, thinking_seed);
        stop_watching();
    }
    exchange_games();
    if (!is_guess_dropped) {
        memmove(guesses + 1, guesses, KNOWN_REPLIES - 1);
        memmove(replies + 1, replies, KNOWN_REPLIES - 1);
        guesses[0] = guess;
        replies[0] = reply;
    }
}

/* False if there is none worth a search. */
static bool find_guess(void) {
    guess = view_cursor_move();
    return guess != NO_MOVE && record.level >= FIRST_LEVEL &&
           record.level <= GAME_NUMBERED_LEVELS && record.is_computer[OPPONENT(position.mover)] &&
           !memchr(guesses, guess, KNOWN_REPLIES);
}

/* Return cannot hurry a reply that is ready, so it costs the player nothing. */
static void let_move_be_seen(void) {
    bool was_hurried;

    was_hurried = thinking_is_stopped;
    while ((uint16_t)(clock_frames() - played_at) < SHOWN_FRAMES) {
        thinking_poll();
        clock_wait_frame();
    }
    thinking_is_stopped = was_hurried;
}

uint8_t ahead_ask(Move *choice) {
    const Move *known;
    Move reply;

    is_turn_over = false;
    memset(guesses, NO_MOVE, sizeof guesses);
    turn_begin(view_cursor_keys, *choice);
    while (!is_turn_over) {
        if (find_guess() && !key_peek(REST_FRAMES)) {
            search_reply();
        } else {
            is_turn_over = turn_take_key();
        }
    }
    reply = NO_MOVE;
    known = memchr(guesses, turn_choice, KNOWN_REPLIES);
    if (known && turn_choice != NO_MOVE) {
        reply = replies[known - guesses];
    }
    if (reply == NO_MOVE) {
        turn_end();
        *choice = turn_choice;
        return turn_command;
    }
    if (!ahead_has_replied) {
        guess = turn_choice;
        play_guess();
    }
    let_move_be_seen();
    *choice = reply;
    return INPUT_NONE;
}

#endif
