/* Whatever keys are pressed, the board, the position and the record stay in step. The scripted
 * platform and view add their own checks: no drawing off the screen, no file left open. */
#include <string.h>

#include "quoridor/rules/rules.h"
#include "shell/core/current.h"
#include "shell/fixture.h"

#define SESSIONS         40
#define KEYS_PER_SESSION 400

static uint32_t random_state;

static unsigned random_below(size_t bound) {
    random_state = random_state * 1664525U + 1013904223U;
    return (unsigned)((random_state >> 16) % bound);
}

static void assert_position_follows_record(void) {
    const Position shown = position;

    assert_true(record_ply <= record.length);
    game_rewind();
    for (unsigned ply = 0; ply < record_ply; ++ply) {
        assert_null(game_refusal(record.moves[ply]));
        game_make(record.moves[ply]);
    }
    assert_memory_equal(&position, &shown, sizeof position);
    assert_int_equal(view.shown_ply, record_ply);
}

static void act_at_random(void) {
    static const char keys[] =
        UP DOWN LEFT RIGHT RETURN RETURN RETURN DELETE ESCAPE JOY_DOWN FIRE FIRE_HELD
        " 12jlmnpqrstuuxyyyz";
    Move moves[MOVE_COUNT];
    const unsigned action = random_below(10);

    if (action < 3 && view.has_cursor) {
        char text[GAME_MOVE_TEXT_SIZE];

        memcpy(text, game_format_move(moves[random_below(list_legal_moves(moves))]),
               sizeof text - 1);
        text[sizeof text - 1] = '\0';
        type_moves(text);
    } else if (action == 3) {
        wait_frames(50);
    } else {
        if (action == 4) {
            static char busy_keys[3];

            busy_keys[0] = keys[random_below(sizeof keys - 1)];
            busy_keys[1] = keys[random_below(sizeof keys - 1)];
            press_while_busy(busy_keys, 1 + random_below(3));
            disk.failing_step = disk.steps + 1 + random_below(300);
        }
        press((char[]){keys[random_below(sizeof keys - 1)], '\0'});
    }
}

static void random_keys_never_part_the_position_from_the_record(void **state) {
    unsigned checks = 0;

    for (unsigned session = 0; session < SESSIONS; ++session) {
        switch_off(state);
        switch_on(state);
        random_state = session;
        disk_put_text("won", RED_NEARLY_HOME " e9");
        disk_put_text("bad", "e2 e2");
        disk_put_text("puzzles", "[Puzzle \"1\"][Position \"//a7 i3/1 1/1\"][Solution \"a8 i2\"]");
        for (unsigned key = 0; key < KEYS_PER_SESSION; ++key) {
            act_at_random();
            if (current_is_on) {
                assert_position_follows_record();
                checks += record_ply != 0;
            }
        }
    }
    assert_true(checks > SESSIONS * KEYS_PER_SESSION / 10);
}

int run_random_key_tests(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(random_keys_never_part_the_position_from_the_record),
    };
    return cmocka_run_group_tests_name("random keys", tests, NULL, NULL);
}
