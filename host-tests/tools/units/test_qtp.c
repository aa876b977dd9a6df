#include <stdlib.h>
#include <string.h>

#include "qtp/session.h"
#include "qtp/words.h"
#include "quoridor/engine/engine.h"
#include "suites.h"

#define LEVEL 2
#define SEED  7

#define BLACK_RUNS_TO_RANK_2                                                                       \
    "playmove b e8\nplaymove b e7\nplaymove b e6\nplaymove b e5\nplaymove b e4\nplaymove b e3\n"   \
    "playmove b e2\nplaymove w d1\n"

static const char *session(const char *commands) {
    FILE *in = fmemopen((void *)commands, strlen(commands), "r");

    qtp_serve(in, capture_begin(), LEVEL, SEED);
    fclose(in);
    return capture_end();
}

static void assert_last_reply(const char *commands, const char *expected) {
    char *replies = strdup(session(commands));
    const char *last = replies;

    replies[strlen(replies) - strlen("\n\n")] = '\0';
    for (const char *gap; (gap = strstr(last, "\n\n")) != NULL;) {
        last = gap + strlen("\n\n");
    }
    if (strcmp(last, expected) != 0) {
        fail_msg("%s\ngave %s", commands, last);
    }
    free(replies);
}

static void each_reply_ends_with_an_empty_line(void **state) {
    (void)state;
    assert_string_equal(session("name\r\n\n  # nothing\n\tNAME # again\nfly\nquit\nname\n"),
                        "= Corridor\n\n= Corridor\n\n? unknown command\n\n= \n\n");
}

static void commands_get_their_replies(void **state) {
    static const char *const cases[][2] = {
        {"known_command genmove", "= true"},
        {"known_command fly", "= false"},
        {"list_commands",
         "= name\nknown_command\nlist_commands\nquit\nboardsize\nclear_board\nwalls\n"
         "playmove\nplaywall\ngenmove\nundo\nwinner\nshowboard"},
        {"boardsize 9", "= "},
        {"boardsize 7", "? unacceptable size"},
        {"boardsize 4294967305", "? unacceptable size"},
        {"boardsize nine", "? invalid syntax"},
        {"walls 11", "? unacceptable number of walls"},
        {"walls -1", "? invalid syntax"},
        {"playwall b e3 h\nwalls 10", "? unacceptable number of walls"},
        {"walls 1\nplaywall b e3 h\nplaywall b a3 h", "? illegal move"},
        {"walls 0\nclear_board\nplaywall w e3 h", "? illegal move"},
        {"playmove BLACK E8", "= "},
        {"playmove white e8", "? illegal move"},
        {"playmove black a1", "? illegal move"},
        {"playmove black j8", "? illegal move"},
        {"playmove green e8", "? invalid syntax"},
        {"playmove black", "? invalid syntax"},
        {"playmove black e8 h", "? invalid syntax"},
        {"playwall w e3 diagonal", "? invalid syntax"},
        {"playwall w e1 h", "? illegal move"},
        {"playwall w e9 Horizontal\nplaymove b e8", "? illegal move"},
        {"playwall w e9 v\nplaymove b f9", "? illegal move"},
        {"playwall w e3 h\nplaywall b e3 vertical", "? illegal move"},
        {"undo", "? cannot undo"},
        {"playmove b e8\nundo 2", "? cannot undo"},
        {"playmove b e8\nplaymove b e7\nundo 2\nplaymove b d9", "= "},
        {"playwall w e9 h\nundo\nplaymove b e8", "= "},
        {"playmove b e8\nclear_board\nundo", "? cannot undo"},
        {BLACK_RUNS_TO_RANK_2 "winner", "= false"},
        {BLACK_RUNS_TO_RANK_2 "genmove b", "= E1"},
        {BLACK_RUNS_TO_RANK_2 "genmove b\nwinner", "= true black"},
        {BLACK_RUNS_TO_RANK_2 "genmove b\ngenmove w", "? the game is over"},
        {BLACK_RUNS_TO_RANK_2 "genmove b\nplaymove w d2", "? illegal move"},
        {BLACK_RUNS_TO_RANK_2 "genmove b\nundo\nwinner", "= false"},
    };

    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); ++i) {
        assert_last_reply(cases[i][0], cases[i][1]);
    }
}

static void the_board_is_shown_with_black_at_the_top(void **state) {
    const char *replies = session("playwall b a9 h\nshowboard\n");

    (void)state;
    assert_contains(replies, "9 | .   .   .   .   B   .   .   .   . |\n  |=======  ");
    assert_contains(replies, "black walls: 9\nwhite walls: 10\n\n");
}

static void genmove_plays_the_engines_own_game(void **state) {
    char commands[1024] = "";
    char expected[1024] = "";
    FILE *asked = fmemopen(commands, sizeof commands, "w");
    FILE *answered = fmemopen(expected, sizeof expected, "w");

    (void)state;
    read_text("");
    while (record.length < 30 && winner() == NOBODY) {
        Move move = game_choose_move(LEVEL, SEED);

        fprintf(asked, "genmove %s\n", qtp_colours[position.mover]);
        fprintf(answered, "= %s\n\n", qtp_spell_move(move));
        record_add(move);
    }
    fclose(asked);
    fclose(answered);
    assert_string_equal(session(commands), expected);
}

int test_qtp(void) {
    const struct CMUnitTest qtp[] = {
        cmocka_unit_test(each_reply_ends_with_an_empty_line),
        cmocka_unit_test(commands_get_their_replies),
        cmocka_unit_test(the_board_is_shown_with_black_at_the_top),
        cmocka_unit_test(genmove_plays_the_engines_own_game),
    };

    return cmocka_run_group_tests(qtp, NULL, NULL);
}
