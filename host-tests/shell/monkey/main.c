/* monkey SEED ACTIONS: presses keys at random, and prints what the shell did with them. cc65
 * miscompiles ordinary code, so this is built natively and for sim65, and must print the same. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "monkey.h"
#include "platform.h"
#include "quoridor/rules/rules.h"
#include "scripted/display.h"
#include "scripted/keys.h"
#include "scripted/plain_view.h"
#include "shell/core/record.h"
#include "shell/shell.h"

#define FRAMES_UNTIL_DEMO 1400
#define LONGEST_SEARCH    40 /* looks for a key; then Return cuts it short */

static const char single_keys[] = UP DOWN LEFT RIGHT RETURN RETURN DELETE ESCAPE JOY_UP JOY_DOWN
    JOY_LEFT JOY_RIGHT FIRE FIRE FIRE_HELD FIRE_RIGHT " 12a9*fjjlmnnpqrstuuwxyyyz";

static const char *const phrases[] = {"ly" RETURN,
                                      "ly" DOWN RETURN,
                                      "ly" DOWN DOWN RETURN,
                                      "ly" UP RETURN,
                                      "ly" UP UP RETURN,
                                      "ly" UP UP UP RETURN,
                                      "s" RETURN "y",
                                      "s" UP RIGHT DOWN RETURN,
                                      "sa b " RETURN "y",
                                      "p1lls",
                                      "p2s",
                                      "xyj",
                                      "x1j",
                                      "lyd" RETURN "y",
                                      "r" LEFT "p",
                                      "qqqy" ESCAPE "z" RETURN,
                                      "q" LEFT "ns",
                                      "e2" RETURN "e8" RETURN "e1" RETURN "e9" RETURN};

static uint16_t random_state;
static uint16_t actions_left;
static uint16_t sum;
static uint16_t frames, frames_to_rest;
static uint8_t polls_running;
static char typed[GAME_MOVE_TEXT_SIZE + 1];
static const char *script = "";
static uint8_t ready_key;

uint8_t random_below(uint8_t bound) {
    random_state = (uint16_t)(random_state * 25173U + 13849U);
    return (uint8_t)((random_state >> 8) % bound);
}

void trace(uint8_t byte) {
    sum = (uint16_t)(sum * 5U + byte);
}

static void trace_cell(uint8_t column, uint8_t row, uint8_t code) {
    trace(column ^ row);
    trace(code ^ screen_colour);
}

static void type_legal_move(void) {
    static Move moves[MAX_LEGAL_MOVES];
    uint8_t count;

    count = list_legal_moves(moves);
    if (random_below(3)) {
        count = find_pawn_moves();
    }
    strcat(strcpy(typed, game_format_move(moves[random_below(count)])), RETURN);
    script = typed;
}

static void choose_action(void) {
    uint8_t action;

    for (action = 0; action != SOUND_EFFECTS; ++action) {
        trace((uint8_t)sounds_played[action]);
    }
    printf("%04x %u/%u %s\n", sum, record_ply, record.length, display_text(SCREEN_MESSAGE_ROW));
    if (!--actions_left) {
        exit(EXIT_SUCCESS);
    }
    action = random_below(32);
    if (action < 10 && view.has_cursor && game_outcome() == OUTCOME_NONE) {
        type_legal_move();
    } else if (action < 12) {
        frames_to_rest = view.is_title ? FRAMES_UNTIL_DEMO : 130;
    } else if (action < 18) {
        script = phrases[random_below(sizeof phrases / sizeof *phrases)];
    } else if (action == 18) {
        disk_refill();
        steps_to_failure = random_below(200);
    } else {
        script = typed;
        typed[0] = single_keys[random_below(sizeof single_keys - 1)];
        typed[1] = '\0';
    }
}

void clock_wait_frame(void) {
    ++frames;
    polls_running = 0;
    while (!frames_to_rest && !*script) {
        choose_action();
    }
    if (frames_to_rest) {
        --frames_to_rest;
    } else {
        ready_key = (uint8_t)*script;
        ++script;
    }
}

uint8_t input_poll(void) {
    uint8_t key;

    key = ready_key;
    ready_key = INPUT_NONE;
    ++polls_running;
    if (polls_running == LONGEST_SEARCH) {
        polls_running = 0;
        return INPUT_RETURN;
    }
    if (polls_running > 2 && !random_below(20)) {
        return (uint8_t)single_keys[random_below(sizeof single_keys - 1)];
    }
    return key;
}

uint16_t clock_frames(void) {
    return frames;
}

uint16_t clock_seed(void) {
    return random_state;
}

/* Folding puts variables there, and sim65's start-up code does not clear them as the C64's does. */
static void clear_zero_page(void) {
#ifdef __CC65__
    extern char _EXTZP_RUN__[], _EXTZP_SIZE__[];

    memset(_EXTZP_RUN__, 0, (size_t)_EXTZP_SIZE__);
#endif
}

int main(int count, char **words) {
    clear_zero_page();
    if (count != 3) {
        puts("usage: monkey SEED ACTIONS");
        return EXIT_FAILURE;
    }
    random_state = (uint16_t)strtol(words[1], NULL, 10);
    actions_left = (uint16_t)strtol(words[2], NULL, 10);
    display_watcher = trace_cell;
    disk_refill();
    shell_run();
    return EXIT_FAILURE;
}
