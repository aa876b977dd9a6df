#include <stdio.h>
#include <string.h>

#include "programs.h"

#define RED_TO_WIN "e2 d9 e3 c9 e4 b9 e5 a9 e6 a8 e7 a7 e8 a6"

static void each_command_prints_its_answer(void **state) {
    static const char *const cases[][2] = {
        {"echo '1. E2 E8 2. E3H C6V' | corridor check -",
         "e2 e8 e3h c6v\nred to move\ne3 / c6 / e2 e8 / 9 9 / 1\n"},
        {"corridor check /dev/null", "\nred to move\n /  / e1 e9 / 10 10 / 1\n"},
        {"corridor moves - | wc -w", "131\n"},
        {"echo ' / / e5 e6 / 0 0 / 1' | corridor moves -", "e4 d5 f5 e7\n"},
        {"echo " RED_TO_WIN " e9 | corridor moves -", "\n"},
        {"for depth in 0 1 2 3; do corridor perft $depth; done", "1\n131\n16677\n2062264\n"},
        {"echo e2 > game; corridor perft 1 game", "131\n"},
        {"for level in 1 2 3 4 5; do echo " RED_TO_WIN " | corridor best --level $level -; done",
         "e9\ne9\ne9\ne9\ne9\n"},
        {"corridor levels | cut -d' ' -f1 | xargs", "1 hasty dreamy thrifty bold 2 3 4 5 6 7\n"},
        {"corridor --game animal-shogi levels | cut -d' ' -f1 | xargs", "gentle 1 2 3\n"},
        {"corridor levels | head -7 | while read -r level rest; do echo " RED_TO_WIN
         " | corridor best --level $level -; done | xargs",
         "e9 e9 e9 e9 e9 e9 e9\n"},
        {"echo e8 e2 e6h | corridor convert --from southwest --to=shorthand -", "Ke1 Ke7 He3\n"},
        {"echo e2 | corridor diagram - | grep '^2'", "2 | .   .   .   .   R   .   .   .   . |\n"},
        {"corridor diagram --format svg - | tail -1", "</svg>\n"},
        {"corridor diagram --format latex - | tail -1", "\\end{picture}}\n"},
        {"echo name | corridor -seed 1700000000", "= Corridor\n\n"},
        {"echo name | corridor qtp -seed 1700000000", "= Corridor\n\n"}};

    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); ++i) {
        assert_string_equal(output_of("%s", cases[i][0]), cases[i][1]);
    }
}

static void every_command_that_reads_a_record_takes_from(void **state) {
    static const char *const commands[] = {"check",
                                           "moves",
                                           "perft 1",
                                           "best --level 1",
                                           "convert --to modern",
                                           "diagram",
                                           "analyse --level 1",
                                           "lines --level 1"};
    char line[128];

    (void)state;
    run("echo e8 e2 e6h > doubtful");
    for (size_t i = 0; i < COUNT_OF(commands); ++i) {
        snprintf(line, sizeof line, "corridor %s doubtful", commands[i]);
        assert_refused(line, 1, "doubtful, line 1: move 3, e6h: could be northwest or southwest");
        output_of("%s --from northwest", line);
    }
    assert_refused("corridor play doubtful --from modern", 1, "move 1, e8: too far");
}

static void analyse_points_out_a_missed_win(void **state) {
    (void)state;
    assert_contains(
        output_of("echo '[Position \" / / e8 a2 / 0 0 / 1\"] d8 a1' | corridor analyse -"),
        "  1 red  d8   lost  better: e9    won\n  2 blue a1    won\nblue wins\n");
}

static void analyse_gives_the_chance_of_winning(void **state) {
    (void)state;
    /* The start is about even, and a step back from the middle costs a good deal. */
    assert_string_equal(
        output_of("echo e2 e8 e3 e7 e4 e6 e3 | corridor analyse --level 4 - | tr -d %% | awk '"
                  "NR == 1 { print ($5 > 40 && $5 < 60) }"
                  "NR == 7 { print $5, $9, $10, ($8 + 5 < $11) }'"),
        "1\nbetter: instead of 1\n");
}

static void analyse_gives_a_position_one_chance(void **state) {
    (void)state;
    /* After each move, the other side's best chance is what is left of 100. */
    assert_string_equal(
        output_of("corridor analyse --level 3 \"$TOP/disk/games/club-game.txt\" | tr -d %% | awk '"
                  "$4 !~ /^[-+]/ { left = 0; next }"
                  "left { ++pairs; if ($NF != left) print }"
                  "{ left = 100 - ($5 == \"better:\" ? $8 : $5) }"
                  "END { print (pairs > 10) }'"),
        "1\n");
}

static void analyse_draws_a_graph_with_the_blunders(void **state) {
    (void)state;
    assert_contains(output_of("echo '[Position \" / / e8 a2 / 0 0 / 1\"] d8 a1' | "
                              "corridor analyse --format svg -"),
                    "<title>1. Red d8?? Better: e9</title></circle>\n</svg>\n");
}

static void lines_ranks_moves_with_what_should_follow(void **state) {
    (void)state;
    output_of("echo '[Position \" / / e7 a3 / 0 0 / 1\"]' > race");
    assert_string_equal(output_of("corridor lines --count 1 race"), "e8  100% a2 e9\n");
    assert_contains(output_of("corridor analyse race"), "e8  100% a2 e9\n");
    assert_string_equal(output_of("corridor lines race | wc -l"), "3\n");
    assert_string_equal(
        output_of("echo | corridor lines --level 2 --count 999 - | sort -u | wc -l"), "131\n");
    assert_refused("echo e8 a2 e9 | cat race - | corridor lines -", 1, "the game is over");
}

static void the_best_moves_are_the_same_however_many_are_asked_for(void **state) {
    (void)state;
    output_of("echo e2 e8 e3 e7 e4 e6 d3h a6h d5v e4v > middle; : > start");
    output_of("for game in middle start; do corridor lines --level 4 $game > three && "
              "corridor lines --level 4 --count 8 $game | head -3 | cmp - three || exit; done");
}

static void more_effort_sees_further(void **state) {
    (void)state;
    output_of("echo '[Position \"h2c3e3g3d4c7e7g7 / g2d5h6 / f5 b6 / 4 5 / 1\"]' > middle");
    assert_string_equal(
        output_of("corridor lines --level 2 --effort 400 --count 1 middle | cut -c-3"), "a5h\n");
    output_of("corridor lines --level 2 middle > quick; corridor lines --level 2 --effort 400 "
              "middle > deep; ! cmp -s quick deep");
}

static void the_seed_decides_the_computers_game(void **state) {
    static const char game[] =
        "yes 'genmove b\ngenmove w' | head -20 | corridor qtp --level 2 --seed";

    (void)state;
    output_of("%s 1 > first; %s 1 | cmp - first", game, game);
    assert_int_equal(run("%s 2 | cmp - first", game), 1);
}

static void game_hands_over_to_the_small_games(void **state) {
    (void)state;
    assert_string_equal(output_of("corridor --game animal-shogi perft 4"), "976\n");
    assert_string_equal(output_of("echo B3 | corridor moves --game=line - | wc -w"), "35\n");
    assert_string_equal(output_of("corridor perft 1 --game quoridor"), "131\n");
    assert_refused("corridor --game line check \"$TOP/host-tests/cases/saves/format-1.txt\"", 1,
                   "a save of QUORIDOR");
    assert_refused("corridor --game line qtp", 2, "line has no command 'qtp'");
}

static void bad_input_exits_with_1(void **state) {
    (void)state;
    assert_refused("corridor check absent", 1, "absent: cannot open");
    assert_refused("corridor check .", 1, "cannot read");
    assert_refused("yes e2 | corridor check -", 1, "standard input: too large");
    assert_refused("echo " RED_TO_WIN " e9 | corridor best -", 1, "the game is over");
    assert_refused("corridor moves - > /dev/full", 1, "cannot write the output");
    assert_refused("corridor", 1, "needs a terminal");
}

static void bad_usage_exits_with_2(void **state) {
    static const char *const cases[][2] = {
        {"corridor fly", "no command 'fly'"},
        {"corridor check", "expected FILE"},
        {"corridor check - -", "unexpected argument"},
        {"corridor check --fast -", "unknown option --fast"},
        {"corridor check --from runes -", "--from must be one of modern, prefix"},
        {"corridor perft deep", "DEPTH must be a number"},
        {"corridor best --level 8 -", "--level must be a number from 1 to 7"},
        {"corridor best --level easy -", "(see 'corridor levels')"},
        {"corridor best --seed -1 -", "--seed must be a number"},
        {"corridor best - --level", "--level needs a value"},
        {"corridor convert -", "--to is required"},
        {"corridor diagram --format png -", "text, svg, latex"},
        {"corridor --game chess check -", "--game must be one of"}};

    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); ++i) {
        assert_refused(cases[i][0], 2, cases[i][1]);
    }
}

/* The commands come from the program's own help, so a new one cannot go undocumented. */
static void every_command_and_option_has_help_and_a_place_in_the_manuals(void **state) {
    (void)state;
    assert_contains(
        output_of("corridor --help | sed -n 's/^  \\([a-z]*\\) .*/\\1/p' | tee commands"),
        "analyse\n");
    assert_string_equal(
        output_of(
            "sed 's/\\\\-/-/g' \"$TOP/docs/corridor.1\" > page\n"
            "for name in $(cat commands); do\n"
            "  corridor $name --help > help\n"
            "  grep -q \"^Usage: corridor $name\" help || echo $name has no help\n"
            "  for word in $name $(grep -o '^  --[a-z-]*' help); do\n"
            "    grep -Lwe $word page \"$TOP/docs/command-line.md\" | sed \"s/$/ lacks $word/\"\n"
            "  done\n"
            "done"),
        "");
}

static void another_games_usage_names_that_game(void **state) {
    (void)state;
    assert_contains(output_of("corridor --game shogi solve --help"),
                    "Usage: corridor --game shogi solve [OPTIONS] FILE\n");
    assert_refused("corridor --game shogi solve", 2, "see 'corridor --game shogi solve --help'");
    assert_refused("corridor --game shogi best", 2, "see 'corridor --game shogi --help'");
}

static void the_manuals_examples_are_what_the_programs_print(void **state) {
    (void)state;
    output_of("sed -n '/^.Book \"My/,/^.Solution/p' \"$TOP/docs/puzzles.md\" > book.txt\n"
              "sed -n '/^\\$ /,/^```/p' \"$TOP\"/docs/*.md | grep -v '^```' > examples");
    assert_contains(output_of("grep '^\\$ ' examples | while IFS= read -r line; do\n"
                              "  printf '%%s\\n' \"$line\"; sh -c \"${line#?}\" 2>&1 < /dev/null\n"
                              "done | diff examples - >&2 && cat examples"),
                    "$ corridor prove book.txt\n");
}

int test_commands(void) {
    const struct CMUnitTest commands[] = {
        cmocka_unit_test(each_command_prints_its_answer),
        cmocka_unit_test(the_manuals_examples_are_what_the_programs_print),
        cmocka_unit_test(another_games_usage_names_that_game),
        cmocka_unit_test(every_command_that_reads_a_record_takes_from),
        cmocka_unit_test(analyse_points_out_a_missed_win),
        cmocka_unit_test(analyse_gives_the_chance_of_winning),
        cmocka_unit_test(analyse_gives_a_position_one_chance),
        cmocka_unit_test(analyse_draws_a_graph_with_the_blunders),
        cmocka_unit_test(lines_ranks_moves_with_what_should_follow),
        cmocka_unit_test(the_best_moves_are_the_same_however_many_are_asked_for),
        cmocka_unit_test(more_effort_sees_further),
        cmocka_unit_test(the_seed_decides_the_computers_game),
        cmocka_unit_test(game_hands_over_to_the_small_games),
        cmocka_unit_test(bad_input_exits_with_1),
        cmocka_unit_test(bad_usage_exits_with_2),
        cmocka_unit_test(every_command_and_option_has_help_and_a_place_in_the_manuals),
    };

    return cmocka_run_group_tests(commands, NULL, NULL);
}
