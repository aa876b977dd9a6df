/* The ladder and the running score, in a game that is won in three moves. */
#include "shell/core/ladder.h"
#include "shell/core/players.h"
#include "shell/core/progress.h"
#include "shell/fixture.h"
#include "shell/toy/suites.h"

#define WINNING_MOVES   "a9999 a9999 a2"
#define CEREMONY_FRAMES 500

static void win(void) {
    type_moves(WINNING_MOVES);
    wait_frames(CEREMONY_FRAMES);
}

static void lose(void) {
    while (record_outcome() == OUTCOME_NONE) {
        type_moves("a1");
    }
    wait_frames(CEREMONY_FRAMES);
}

static void assert_nothing_counted(void) {
    static const uint8_t none[PROGRESS_LEVELS];

    assert_int_not_equal(record_outcome(), OUTCOME_NONE);
    assert_memory_equal(progress.wins, none, sizeof none);
    assert_memory_equal(progress.losses, none, sizeof none);
}

static void a_first_win_is_celebrated_and_offers_the_next_level(void **state) {
    (void)state;
    press("ns");
    assert_int_equal(record.level, 1);
    type_moves(WINNING_MOVES);
    assert_message("South wins!");
    wait_frames(200);
    assert_message("A new best! You beat Low");
    assert_true(screen_shows(">Low        1-0"));
    wait_frames(CEREMONY_FRAMES);
    assert_false(screen_shows("Ladder"));
    assert_true(screen_shows("next level"));
    press(FIRE FIRE);
    assert_moves("");
    assert_int_equal(record.level, 2);
    machine_stop();
    machine_start();
    press("ns");
    assert_int_equal(record.level, 2);
    assert_int_equal(ladder_best(), 1);
}

static void only_a_higher_level_is_celebrated_and_the_top_offers_none(void **state) {
    (void)state;
    press("nlls");
    win();
    assert_message("Top of the ladder! You beat High");
    assert_false(screen_shows("next level"));
    press("+" ESCAPE);
    assert_int_equal(record.level, 3);
    press(ESCAPE "nls");
    win();
    assert_message("South wins!");
    assert_memory_equal(progress.wins, ((uint8_t[]){1, 0, 1}), 3);
}

static void a_game_is_counted_once_and_the_title_shows_the_tally(void **state) {
    (void)state;
    press("nls");
    lose();
    press("rquy");
    wait_frames(CEREMONY_FRAMES);
    assert_false(screen_shows("next level"));
    press("ns");
    win();
    press("qd");
    assert_true(screen_shows("Middle     1-1") && screen_shows("Low        0-0"));
    assert_message("Highest level beaten: Middle");
    press(ESCAPE);
    assert_true(view.is_title);
    press("d" DOWN DOWN FIRE "s");
    assert_true(view.has_cursor);
    assert_int_equal(record.level, 1);
}

static void help_keeps_a_game_off_the_ladder(void **state) {
    static const char *const aids[] = {"t", "u", "rfp", "pllls", "p22s"};

    (void)state;
    for (size_t aid = 0; aid < sizeof aids / sizeof *aids; ++aid) {
        press("ns");
        type_moves("a1");
        press(aids[aid]);
        type_moves("a9999 a9999 a2");
        assert_message("South wins! Aided: off the ladder");
        assert_nothing_counted();
    }
    press("ns");
    press_while_busy(FIRE, 2);
    win();
    assert_nothing_counted();
}

static void each_aid_says_at_once_that_the_game_will_not_count(void **state) {
    static const char *const aids[][2] = {{"t", "Hint: a511. Off the ladder"},
                                          {"u", "Taken back. Off the ladder"},
                                          {"pls", "Off the ladder: players changed"}};

    (void)state;
    for (size_t aid = 0; aid < sizeof aids / sizeof *aids; ++aid) {
        press("ns");
        type_moves("a1");
        press(aids[aid][0]);
        assert_message(aids[aid][1]);
        press("u");
        assert_false(screen_shows("ladder"));
        press("qy");
    }
}

static void three_losses_running_offer_the_rung_below(void **state) {
    (void)state;
    press("nls");
    for (int game = 0; game < 3; ++game) {
        assert_false(screen_shows("easier"));
        if (game) {
            press("ns");
        }
        lose();
    }
    assert_true(screen_shows("easier level") && screen_shows("Try Low?"));
    press("-");
    assert_moves("");
    assert_int_equal(record.level, 1);
    for (int game = 0; game < 3; ++game) {
        lose();
        assert_false(screen_shows("easier"));
        press("ns");
    }
}

static void a_loss_that_is_replayed_is_still_one_loss(void **state) {
    (void)state;
    press("nls");
    lose();
    press("rqrqrq");
    assert_int_not_equal(record_outcome(), OUTCOME_NONE);
    assert_false(screen_shows("easier"));
    assert_int_equal(progress.losses[1], 1);
}

static void loaded_games_draws_and_games_with_friends_do_not_count(void **state) {
    (void)state;
    load_text("a1 a1 a1 a1");
    win();
    assert_nothing_counted();
    press("ns");
    type_moves("a777");
    press("y");
    assert_nothing_counted();
    press("n2s");
    type_moves("a9999 a1 a9999 a1 a2");
    assert_nothing_counted();
    assert_false(screen_shows("next level"));
}

static void the_score_follows_each_of_four_from_seat_to_seat(void **state) {
    (void)state;
    press("nnann" RETURN "s");
    win();
    assert_int_equal(player_score(0), 1);
    assert_true(players_have_score());
    press("x");
    assert_true(players_have_score());
    assert_string_equal(player_name(3), "Ann");
    assert_int_equal(players_near_side(), 3);
    lose();
    press("x");
    win();
    assert_string_equal(player_name(2), "Ann");
    assert_int_equal(player_score(2), 2);
    assert_int_equal(player_score(3), 1);
    press("u");
    assert_int_equal(player_score(2), 1);
    press("nys");
    assert_false(players_have_score());
}

static void the_longest_tally_fits_and_stops_growing(void **state) {
    (void)state;
    progress.wins[0] = progress.losses[0] = UINT8_MAX;
    press("ns");
    win();
    press("qd");
    assert_true(screen_shows("Low    255-255"));
}

int run_ladder_tests(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_first_win_is_celebrated_and_offers_the_next_level),
        SHELL_TEST(only_a_higher_level_is_celebrated_and_the_top_offers_none),
        SHELL_TEST(a_game_is_counted_once_and_the_title_shows_the_tally),
        SHELL_TEST(the_longest_tally_fits_and_stops_growing),
        SHELL_TEST(help_keeps_a_game_off_the_ladder),
        SHELL_TEST(each_aid_says_at_once_that_the_game_will_not_count),
        SHELL_TEST(three_losses_running_offer_the_rung_below),
        SHELL_TEST(a_loss_that_is_replayed_is_still_one_loss),
        SHELL_TEST(loaded_games_draws_and_games_with_friends_do_not_count),
        SHELL_TEST(the_score_follows_each_of_four_from_seat_to_seat),
    };

    return cmocka_run_group_tests_name("ladder", tests, NULL, NULL);
}
