#include <stdio.h>
#include <string.h>

#include "programs.h"

#define RECORDS    "\"$TOP\"/host-tests/cases/records"
#define REAL_GAMES "\"$TOP\"/../shared/cases/real-games.tsv"

/* The lines of a table below its heading, for strtok. */
static char *rows_of(const char *path) {
    static char rows[sizeof result.out];

    snprintf(rows, sizeof rows, "%s", output_of("tail -n +2 %s", path));
    return rows;
}

static void one_game_reads_the_same_however_it_was_saved(void **state) {
    (void)state;
    output_of("corridor check " RECORDS "/same/clean.txt > clean");
    output_of("head -1 clean | cmp - " RECORDS "/same/clean.txt");
    output_of("for file in " RECORDS
              "/same/*; do corridor check \"$file\" | diff clean - || exit; done");
}

static void each_bad_record_is_refused_with_its_reason(void **state) {
    int count = 0;

    (void)state;
    for (char *name = strtok(rows_of(RECORDS "/refused/expected.tsv"), "\t"); name;
         name = strtok(NULL, "\t")) {
        char line[256];

        snprintf(line, sizeof line, "corridor check " RECORDS "/refused/%s", name);
        assert_refused(line, 1, strtok(NULL, "\n"));
        assert_contains(result.err, name);
        assert_contains(result.err, ", line ");
        ++count;
    }
    assert_true(count >= 11);
}

static void real_games_have_their_winners_in_every_notation(void **state) {
    int count = 0;

    (void)state;
    if (run("cut -f 2,3 " REAL_GAMES " > games") != 0) {
        print_message("../shared/cases/real-games.tsv is not here\n");
        skip();
    }
    for (const char *row = strtok(rows_of("games"), "\n"); row; row = strtok(NULL, "\n")) {
        const char *moves = row + strlen("1\t");

        assert_contains(output_of("echo %s | corridor check - | tee checked", moves), moves);
        assert_contains(result.out, *row == '1'   ? "\nred wins\n"
                                    : *row == '2' ? "\nblue wins\n"
                                                  : " to move");
        output_of("for name in modern prefix northwest southwest shorthand corners; do\n"
                  "  head -1 checked | corridor convert --to $name - |\n"
                  "    corridor check --from $name - | diff checked - || exit\n"
                  "done");
        ++count;
    }
    assert_true(count >= 30);
}

int test_records(void) {
    const struct CMUnitTest records[] = {
        cmocka_unit_test(one_game_reads_the_same_however_it_was_saved),
        cmocka_unit_test(each_bad_record_is_refused_with_its_reason),
        cmocka_unit_test(real_games_have_their_winners_in_every_notation),
    };

    return cmocka_run_group_tests(records, NULL, NULL);
}
