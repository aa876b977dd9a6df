#include "programs.h"

#define WEAK   "'corridor qtp --level 1 --seed {seed}'"
#define STRONG "'corridor qtp --level 3 --seed {seed}'"

/* A program that agrees to everything but genmove, for which it runs `action`. */
#define STAND_IN(action)                                                                           \
    "'while read word rest; do [ $word = genmove ] && { " action                                   \
    "; }; printf \"= $move\\n\\n\"; move=; done'"

static void a_match_plays_each_opening_from_both_sides_and_counts_the_records(void **state) {
    (void)state;
    assert_int_equal(run("corridor-match --out whole --games 4 " STRONG " " WEAK " > score"), 0);
    assert_contains(result.err, "3/4 games");
    assert_string_equal(output_of("grep -h '^.Red' whole/* | grep -o 'level .'"),
                        "level 3\nlevel 1\nlevel 3\nlevel 1\n");
    assert_string_equal(output_of("for game in whole/*; do corridor check $game | head -1; done | "
                                  "cut -d' ' -f1-4 | uniq | wc -l"),
                        "2\n");
    output_of(
        "wins=$({ grep -l '1-0$' whole/*[13].txt; grep -l '0-1$' whole/*[24].txt; } | wc -l)\n"
        "grep \"^4/4 games: A +$wins .*95%% interval\" score");
}

static void a_match_that_is_carried_on_equals_one_played_at_a_stretch(void **state) {
    (void)state;
    assert_int_equal(run("corridor-match --out once --games 4 --jobs 1 " WEAK " " WEAK " > score"),
                     0);
    run("corridor-match --out twice --games 2 " WEAK " " WEAK
        "; rm twice/*1.txt; ls -i twice/* > kept");
    assert_int_equal(run("corridor-match --out twice --games 4 " WEAK " " WEAK " | cmp score"), 0);
    output_of("diff -r once twice && ls -i twice/*2.txt | cmp kept");
    assert_refused("corridor-match --out twice --seed 2 " WEAK " " WEAK, 1,
                   "not a game of this match");
    assert_refused("corridor-match --out twice " WEAK " " STRONG, 1, "not a game of this match");
}

static void a_program_that_misbehaves_forfeits(void **state) {
    static const char *const cases[][2] = {
        {STAND_IN("move=a1"), "forfeited by B: blue played an illegal move at move 2: a1"},
        {STAND_IN("exit"), "the program ended"},
        {STAND_IN("read word"), "no reply in 1 s"}};

    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); ++i) {
        assert_int_equal(run("corridor-match --out lost%zu --games 2 --opening 0 --timeout 1 " WEAK
                             " %s",
                             i, cases[i][0]),
                         1);
        assert_contains(result.out, cases[i][1]);
        assert_contains(result.out, "A +2 =0 -0");
    }
}

static void a_program_that_cannot_start_stops_the_match_unscored(void **state) {
    (void)state;
    assert_int_equal(run("corridor-match --out never " WEAK " no-such-program"), 1);
    assert_contains(result.err, "'no-such-program' failed at 'boardsize 9'");
    assert_string_equal(output_of("ls never"), "");
}

static void stopping_a_match_stops_its_programs(void **state) {
    (void)state;
    run("corridor-match --out cut --jobs 1 " WEAK
        " " STAND_IN("echo $$ > thinker; sleep 60") " 2> log & echo $! > runner");
    await("test -s thinker");
    output_of("kill $(cat runner)");
    await("! grep -q '^State:.[RS]' /proc/$(cat thinker)/status");
    assert_string_equal(output_of("ls cut"), "");
}

int test_match_runner(void) {
    const struct CMUnitTest match_runner[] = {
        cmocka_unit_test(a_match_plays_each_opening_from_both_sides_and_counts_the_records),
        cmocka_unit_test(a_match_that_is_carried_on_equals_one_played_at_a_stretch),
        cmocka_unit_test(a_program_that_misbehaves_forfeits),
        cmocka_unit_test(a_program_that_cannot_start_stops_the_match_unscored),
        cmocka_unit_test(stopping_a_match_stops_its_programs),
    };

    return cmocka_run_group_tests(match_runner, NULL, NULL);
}
