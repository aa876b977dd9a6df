/* Quoridor's guided first game. */
#include "shell/fixture.h"

static void play(const char *moves) {
    type_moves(moves);
    wait_frames(100);
}

static void reach_the_race(const char *wall) {
    assert_true(screen_shows("Take a step"));
    play("e2 e3 e4");
    assert_true(screen_shows("Place a wall"));
    play(wall);
    assert_true(screen_shows("Now jump"));
    play("e6");
    assert_true(screen_shows("Race home"));
}

static void a_step_a_wall_and_a_jump_lead_to_a_win_and_a_real_game(void **state) {
    (void)state;
    press("f");
    reach_the_race("e3h");
    assert_moves("e2 e8 e3 e7 e4 e6 e3h e5 e6 e6h");
    play("d6 d7 d8 d9");
    assert_message("You win! Now try a real game");
    assert_int_equal(view.celebrations, 1);
    press(FIRE "s");
    assert_moves("");
    assert_true(view.has_cursor && !screen_shows("Take a step"));
}

static void every_wall_that_slows_only_blue_wins_the_race(void **state) {
    (void)state;
    static const char *const walls[] = {"d1h", "d2h", "d3h", "e1h", "e2h", "e3h"};

    for (size_t at = 0; at < sizeof walls / sizeof *walls; ++at) {
        press("f");
        reach_the_race(walls[at]);
        play("d6 d7 d8 d9");
        assert_true(screen_shows("You win!"));
        press("m");
        assert_true(view.is_title);
    }
}

static void another_move_is_corrected_and_not_played(void **state) {
    (void)state;
    press("f");
    play("d1");
    assert_message("For now, step straight ahead");
    play("e2 e3 e4 e5");
    assert_message("This time, put a wall on the green mark");
    play("f3h");
    assert_message("That misses Blue. Aim at the green mark");
    play("e4h");
    assert_message("That slows you too. Aim at the mark");
    play("c3h e3v");
    assert_moves("e2 e8 e3 e7 e4 e6");
    press("q");
    assert_true(view.is_title);
}

static void a_lost_race_can_be_tried_again(void **state) {
    (void)state;
    press("f");
    reach_the_race("e3h");
    play("f6 g6 h6 i6 i7");
    assert_message("Blue was quicker this time");
    press(FIRE);
    assert_moves("");
    assert_true(screen_shows("Take a step"));
}

int run_guide_tests(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_step_a_wall_and_a_jump_lead_to_a_win_and_a_real_game),
        SHELL_TEST(every_wall_that_slows_only_blue_wins_the_race),
        SHELL_TEST(another_move_is_corrected_and_not_played),
        SHELL_TEST(a_lost_race_can_be_tried_again),
    };
    return cmocka_run_group_tests_name("guide", tests, NULL, NULL);
}
