/* How soon the screen answers a cursor key, found by watching what the video chip shows from. */
#include <stdio.h>
#include <string.h>

#include "bench.h"
#include "quoridor/view/pieces.h"
#include "screen.h"

enum {
    CURSOR_TARGET = 3 * C64_PAL_FRAME_CYCLES,
    TINT_TARGET = 10 * C64_PAL_FRAME_CYCLES,
    WATCHED_CYCLES = 50 * C64_PAL_FRAME_CYCLES,
    STEP_INSTRUCTIONS = 400,
    IDLE_LOOP_BYTES = 15,
    TILE_CHANGED = 1,
    HUE_CHANGED = 2,
    ROUTES_GAME = 1,
    THINKING_LEVEL = 6,
    LEAST_REST_FRAMES = 6,
    REST_SPREAD = 23,
    CELLS = C64_ROWS * C64_COLUMNS
};

/* The start; long, winding routes, which are shown; and a position where a wall would shut red in
 * most of the board. */
static const char *const games[] = {
    "",
    "e2 e8 e3 e7 a3h c3h e3h g3h b5h d5h f5h h5h a7h c7h e7h g7h",
    "a8h c8h e8h g8h h7v",
};

typedef struct {
    uint64_t cursor; /* its sprite, and the message that says whether the move is legal */
    uint64_t whole;  /* the marks or the tint, and the panel */
    unsigned flickers;
    uint8_t changes[CELLS];
} Answer;

typedef struct {
    uint64_t total;
    uint64_t worst;
    unsigned count;
} Tally;

static bool has_cursor_changed(const C64Video *old, const C64Video *now) {
    size_t message = (size_t)MESSAGE_ROW * C64_COLUMNS;
    return memcmp(old->vic + 2 * (size_t)SLOT_CURSOR, now->vic + 2 * (size_t)SLOT_CURSOR, 2) != 0 ||
           old->shapes[SLOT_CURSOR] != now->shapes[SLOT_CURSOR] ||
           old->vic[VIC_SPRITE_COLOURS + SLOT_CURSOR] !=
               now->vic[VIC_SPRITE_COLOURS + SLOT_CURSOR] ||
           memcmp(old->cells + message, now->cells + message, C64_COLUMNS) != 0;
}

/* A cell flickers if its tile, or its hue, changes twice for one key. */
static void compare(const C64Video *old, const C64Video *now, uint64_t time, Answer *answer) {
    if (has_cursor_changed(old, now)) {
        answer->cursor = answer->whole = time;
    }
    for (size_t i = 0; i < CELLS; ++i) {
        int colour_change = old->colours[i] ^ now->colours[i];
        uint8_t change = (uint8_t)((old->cells[i] != now->cells[i] ? TILE_CHANGED : 0) |
                                   (colour_change & ~SCREEN_MULTICOLOUR ? HUE_CHANGED : 0));
        if (change || colour_change) {
            answer->whole = time;
        }
        if (answer->changes[i] & change) {
            printf("Flicker in column %zu of row %zu\n", i % C64_COLUMNS, i / C64_COLUMNS);
            ++answer->flickers;
        }
        answer->changes[i] |= change;
    }
}

/* Time starts in the interrupt that reads the key. Sprites change only in an interrupt, so the
 * watch goes on for two more after the program has fallen idle. */
static Answer time_key(char key) {
    static C64Video old;
    static C64Video now;
    Answer answer = {0};
    uint16_t idle_loop = c64_label("_clock_wait_frame");
    c64_run_frames(1);
    c64_queue_key(key);
    c64_read_video(&old);
    uint64_t start = c64_cycles();
    for (int idle_frames = 0; idle_frames < 3; old = now) {
        uint16_t at = c64_step(STEP_INSTRUCTIONS);
        c64_read_video(&now);
        compare(&old, &now, c64_cycles() - start, &answer);
        if (c64_cycles() - start > WATCHED_CYCLES) {
            vice_fail("the program never finishes with a key:\n%s", c64_screen());
        }
        if (at >= idle_loop && at < idle_loop + IDLE_LOOP_BYTES) {
            ++idle_frames;
            c64_run_frames(1);
        }
    }
    return answer;
}

static Tally cursors;
static Tally boards;
static Tally tints;
static unsigned flickers;

static void tally(Tally *times, uint64_t cycles) {
    times->total += cycles;
    times->worst = cycles > times->worst ? cycles : times->worst;
    ++times->count;
}

/* Each key then comes at another point of the search for a reply, from its very start on. */
static bool is_computer_thinking;

static void measure(const char *key) {
    if (is_computer_thinking) {
        c64_run_frames(LEAST_REST_FRAMES + cursors.count % REST_SPREAD);
    }
    Answer answer = time_key(*key);
    Verdict verdict = judge_move(named_move());
    tally(&cursors, answer.cursor);
    tally(verdict == REFUSED_SEALS_RED || verdict == REFUSED_SEALS_BLUE ? &tints : &boards,
          answer.whole);
    flickers += answer.flickers;
}

/* Visits all 209 moves. */
static void tour(void) {
    for (int mode = 0; mode < 3; ++mode) {
        int places = BOARD_SIZE - (mode > 0);
        for (int step = 1; step <= places * places; ++step) {
            measure(step % places ? C64_RIGHT : C64_UP);
        }
        measure(" ");
    }
}

static bool report(const char *what, const Tally *times, uint64_t target) {
    bool is_met = times->count > 0 && times->worst <= target;
    printf("%s: mean %.0f cycles, worst %lu (%.1f frames; at most %lu cycles; %u keys)%s\n", what,
           (double)times->total / times->count, (unsigned long)times->worst,
           (double)times->worst / C64_PAL_FRAME_CYCLES, (unsigned long)target, times->count,
           is_met ? "" : " TOO SLOW");
    return is_met;
}

static bool tour_games(void) {
    cursors = boards = tints = (Tally){0};
    for (size_t i = 0; i < sizeof games / sizeof games[0]; ++i) {
        c64_start(&(C64Setup){.file = CARTRIDGE});
        start_game(TWO_PEOPLE, THINKING_LEVEL);
        play_moves(games[i], BY_TYPING);
        if (i == ROUTES_GAME) {
            press("w");
        }
        if (is_computer_thinking) {
            swap_player(OPPONENT(position.mover));
        }
        tour();
    }
    bool is_met = report("Cursor and legality", &cursors, CURSOR_TARGET);
    is_met &= report("Tinted region", &tints, TINT_TARGET);
    is_met &= report("Marks, routes and panel", &boards, TINT_TARGET);
    return is_met;
}

bool bench_cursor(void) {
    bool is_met = tour_games();
    puts("While the computer thinks:");
    is_computer_thinking = true;
    is_met &= tour_games();
    printf("Cells that changed twice for one key: %u\n", flickers);
    return is_met && flickers == 0;
}
