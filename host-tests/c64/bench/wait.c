/* How long a person waits for Master's reply to the moves of real games. They take ten seconds over
 * each, and leave the cursor where it starts for the first eight. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"
#include "quoridor/notation/move_text.h"

enum {
    MASTER = 5,
    TURN_FRAMES = 10 * 50,
    AIMING_FRAMES = 2 * 50
};

static unsigned replies;
static unsigned first_choices; /* replies to the move on which the cursor starts */
static double whole_seconds;
static double waited_seconds;
static double late_seconds; /* had the cursor reached any other move only at the last moment */

/* Returns the wait, and takes the move and its reply back. */
static double await_reply_and_undo(Move move) {
    double seconds = (double)press_return_and_await_reply() / C64_PAL_HZ;
    uint8_t from = position.pawn[position.mover];
    follow_move(move);
    Move reply = move_on_pc(MASTER);
    c64_settle();
    expect_text(move_to_text(reply));
    unmake_move(move, from);
    --followed.game.count;
    press("u");
    return seconds;
}

static void measure(Move move) {
    swap_player(OPPONENT(position.mover));
    c64_type(move_to_text(move));
    double whole = await_reply_and_undo(move);
    uint32_t end = c64_frames() + TURN_FRAMES;
    bool is_first_choice = c64_peek(c64_label("_cursor")) == move;
    c64_run_frames(TURN_FRAMES - AIMING_FRAMES);
    if (!is_first_choice) {
        aim_at(move, BY_CURSOR);
    }
    if (c64_frames() < end) {
        c64_run_frames(end - c64_frames());
    }
    double waited = await_reply_and_undo(move);
    swap_player(OPPONENT(position.mover));

    ++replies;
    first_choices += is_first_choice;
    whole_seconds += whole;
    waited_seconds += waited;
    late_seconds += is_first_choice ? waited : whole;
}

static bool has_reply(Move move) {
    uint8_t from = position.pawn[position.mover];
    follow_move(move);
    bool is_on = !is_game_over();
    unmake_move(move, from);
    --followed.game.count;
    return is_on;
}

static void play_game(char *moves, unsigned spacing) {
    static unsigned ply;
    c64_start(&(C64Setup){.file = CARTRIDGE});
    start_game(TWO_PEOPLE, MASTER);
    for (const char *name = strtok(moves, " \r\n"); name; name = strtok(NULL, " \r\n")) {
        Move move = move_from_text(name);
        if (!has_reply(move)) {
            return;
        }
        if (++ply % spacing == 0) {
            measure(move);
        }
        enter_move(move, BY_TYPING);
    }
}

bool bench_wait(const char *games_path, unsigned spacing) {
    static char line[4096];
    FILE *file = fopen(games_path, "r");
    if (!file) {
        printf("SKIPPED: there is no %s\n", games_path);
        return true;
    }
    for (bool is_heading = true; fgets(line, sizeof line, file); is_heading = false) {
        if (!is_heading && strchr(line, '\t')) {
            play_game(strrchr(line, '\t') + 1, spacing);
        }
    }
    fclose(file);
    printf("Master's replies to %u moves, of which the cursor starts on %u: mean search %.2f s, "
           "mean wait %.2f s, or %.2f s if the cursor reaches the others only at the last moment\n",
           replies, first_choices, whole_seconds / replies, waited_seconds / replies,
           late_seconds / replies);
    return waited_seconds < whole_seconds;
}
