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

static void records_from_public_sites_are_read_whole(void **state) {
    int count = 0;

    (void)state;
    for (char *name = strtok(rows_of(RECORDS "/more/expected.tsv"), "\t"); name;
         name = strtok(NULL, "\t")) {
        const char *expected = strtok(NULL, "\n");

        if (run("corridor check " RECORDS "/more/%s", name) == 0) {
            result.out[strcspn(result.out, "\n")] = '\0';
            assert_string_equal(result.out, expected);
        } else {
            assert_memory_equal(expected, "REFUSED: ", strlen("REFUSED: "));
            assert_contains(result.err, expected + strlen("REFUSED: "));
        }
        ++count;
    }
    assert_true(count >= 6);
}

static void no_table_or_tag_gives_another_game(void **state) {
    static const char *const cases[][2] = {
        {"cat " RECORDS "/misread/extra-column.csv", "e2 e8 e3 e7\n"},
        {"cat " RECORDS "/misread/orientation.csv", "move 3, e3: does \"h\" make it a wall?"},
        {"cat " RECORDS "/misread/misspelt-position.txt", "the tag Positon holds a position"},
        {"printf 'Red;Blue;Computer says\\ne2;e8;\\ne3;e7;d3h'", "e2 e8 e3 e7\n"},
        {"printf 'Type,Move\\npawn,e2\\nwall,e8'", "move 2, e8: does \"wall\" make it a wall?"},
        {"printf 'Red,Kind,Blue,Kind\\ne3h,wall,e8,pawn'", "e3h e8\n"},
        {"printf 'Move,Reply\\ne2,e8'", "e2 e8\n"},
        {"printf 'Move,Idea\\ne2,e8'", "which columns are the game?"},
        {"printf 'Ann,Bob,Better\\ne2,e8,d3h'", "which columns are the game?"},
        {"printf 'Red,Blue,Red,Blue\\ne2,e8,e4,e6\\ne3,e7,,'", "which columns are the game?"}};

    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); ++i) {
        run("%s | corridor check - 2>&1", cases[i][0]);
        assert_contains(result.out, cases[i][1]);
    }
}

static void animal_shogi_is_read_as_its_players_publish_it(void **state) {
    static const char *const cases[][2] = {
        {"1. Lb1-c2 Cb3xb2", "b1c2 b3b2\n"},
        {"1.b2b3c4b32.C*b2", "b2b3 c4b3 C*b2\n"},
        {"Cxb2 Exb2 C*b3", "b2b3 c4b3 C*b2\n"},
        {"▲Ｂ２ひよこ△同　ゾウ▲B3ひよこ打", "b2b3 c4b3 C*b2\n"},
        {"+B3B2HI -C1B2ZO +00B3HI", "b2b3 c4b3 C*b2\n"},
        {"position startpos moves 2c2b 1a2b P*2c", "b2b3 c4b3 C*b2\n"},
        {"1kb/rp1/1PR/BK1 b - 3\n2c2b", "b2b3\nblue to move\nLb1 Gc2 Ea1 Cb3 C* / Lb4 Ga3 Ec4 / 2"},
        {"rk1/1+P1/3/1KR w 2Bp 9", "Lb1 Gc1 E* E* Hb3 / Lb4 Ga4 C* / 2"},
        {"gle/1c1/1C1/ELG[] w - - 0 1", "Lb1 Gc1 Ea1 Cb2 / Lb4 Ga4 Ec4 Cb3 / 1"},
        {"1k1/3/3/RKR b 2B2P 1\n▲C3きりん △A2ライオン ▲B3ぞう", "c1c2 b4a3 E*b2\n"},
        {"1k1/3/R1R/1K1 b 2B2P 1\n▲B3きりん右", "c2b2\n"},
        {"1k1/3/R1R/1K1 b 2B2P 1\n▲B3きりん", "two such pieces can go there"},
        {"Gb4-c3", "move 1, Gb4-c3: "},
        {"B4C3 A1A3", "move 2, A1A3: a giraffe goes one straight (read as published)"},
        {"1kb/rp/1PR/BK1 b - 3", "position \"1kb/rp/1PR/BK1 b - 3\": "}};

    (void)state;
    output_of(
        "cd \"$TOP\"/host-tests/cases/animal-shogi; for file in *.txt; do\n"
        "  corridor --game animal-shogi check $file | sed 2d | paste -s | sed \"s/^/$file\t/\"\n"
        "done | sort > ~/found; tail -n +2 expected.tsv | sort | diff - ~/found");
    for (size_t i = 0; i < COUNT_OF(cases); ++i) {
        run("echo '%s' | corridor --game animal-shogi check - 2>&1", cases[i][0]);
        assert_contains(result.out, cases[i][1]);
    }
    assert_refused("echo B4C3 | corridor --game animal-shogi check --from corridor -", 1,
                   "that piece is not yours");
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
        cmocka_unit_test(records_from_public_sites_are_read_whole),
        cmocka_unit_test(no_table_or_tag_gives_another_game),
        cmocka_unit_test(animal_shogi_is_read_as_its_players_publish_it),
        cmocka_unit_test(real_games_have_their_winners_in_every_notation),
    };

    return cmocka_run_group_tests(records, NULL, NULL);
}
