#include <stdlib.h>
#include <string.h>

#include "cli/random.h"
#include "quoridor/notation/position_text.h"
#include "suites.h"

#define RANDOM_GAMES 60

static const char *written_as(Notation notation) {
    write_record(capture_begin(), &written, notation);
    return capture_end();
}

static void each_notation_has_its_usual_layout(void **state) {
    static const char *const layouts[NOTATION_COUNT] = {
        "1. e2 e8 2. e3h c6v\n", "e2,e8,he3,vc6\n",   "e8 e2 e7h c4v\n",
        "e8 e2 e6h c3v\n",       "Ke1 Ke7 He3 Vd5\n", "e1f2 e7f8 e3g3 d5d7\n"};

    (void)state;
    read_text("e2 e8 e3h c6v");
    for (Notation notation = 0; notation < NOTATION_COUNT; ++notation) {
        assert_string_equal(written_as(notation), layouts[notation]);
    }
}

static void the_words_around_the_moves_are_kept(void **state) {
    (void)state;
    read_text("Final\nTable 2\nMove,Red,Blue\n[Red \"Zo\u00EB \\\"Z\\\" \\\\\"]\n"
              "e2 {quiet}{ very} e8 # a } brace\ne3 1-0");
    assert_string_equal(written_as(NOTATION_MODERN),
                        "Final\n[Red \"Zo\u00EB \\\"Z\\\" \\\\\"]\n{Table 2}\n"
                        "1. e2 {quiet very} e8 # a } brace\n 2. e3 1-0\n");
    read_text("Opening e2 e8\ne2 e8");
    assert_string_equal(written_as(NOTATION_SHORTHAND), "# Opening e2 e8\nKe1 Ke7\n");
    read_text("Move,Red,Blue,Notes\n1,e2,e8,\"Zo\u00EB, at last\"\n2,e3,,\n");
    assert_string_equal(written_as(NOTATION_MODERN), "1. e2 e8 {Zo\u00EB, at last} 2. e3\n");
}

static void play_at_random(uint64_t *random) {
    unsigned length = random_below(random, RECORD_MAX_PLIES + 1);

    read_text("");
    while (record.length < length && winner() == NOBODY) {
        Move legal[MAX_LEGAL_MOVES];
        bool is_step = random_below(random, 4) > 0;
        uint32_t choice =
            random_below(random, is_step ? find_pawn_moves() : list_legal_moves(legal));

        record_add(is_step ? pawn_moves[choice] : legal[choice]);
    }
}

static void random_games_survive_every_notation(void **state) {
    uint64_t random = 1;

    (void)state;
    for (int i = 0; i < RANDOM_GAMES; ++i) {
        Move moves[RECORD_MAX_PLIES];
        uint16_t count;
        Position end;
        char end_text[POSITION_TEXT_SIZE];

        play_at_random(&random);
        count = record.length;
        memcpy(moves, record.moves, count);
        end = position;
        for (Notation notation = 0; notation < NOTATION_COUNT; ++notation) {
            char *text = strdup(written_as(notation));
            bool is_turned = notation == NOTATION_NORTHWEST || notation == NOTATION_SOUTHWEST;

            record.length = 0;
            read_bytes(text, strlen(text), is_turned ? (int)notation : ANY_NOTATION);
            free(text);
            assert_int_equal(record.length, count);
            assert_memory_equal(record.moves, moves, count);
        }
        position_to_text(end_text);
        assert_string_equal(read_text(end_text), "");
        assert_memory_equal(&position, &end, sizeof end);
    }
}

static void a_title_stays_a_title_unless_it_could_head_a_table(void **state) {
    (void)state;
    read_text("Club evening, table 2\ne2 e8");
    assert_string_equal(written_as(NOTATION_PREFIX), "Club evening, table 2\ne2,e8\n");
    read_text("Ann, Redmond\n1. e2 e8");
    assert_string_equal(written_as(NOTATION_PREFIX), "# Ann, Redmond\ne2,e8\n");
    read_text("```csv\nClub evening,,\nMove,Red,Blue\n1,e2,e8\n```");
    assert_string_equal(written_as(NOTATION_PREFIX), "Club evening\ne2,e8\n");
}

int test_writing(void) {
    const struct CMUnitTest writing[] = {
        cmocka_unit_test(each_notation_has_its_usual_layout),
        cmocka_unit_test(a_title_stays_a_title_unless_it_could_head_a_table),
        cmocka_unit_test(the_words_around_the_moves_are_kept),
        cmocka_unit_test(random_games_survive_every_notation),
    };

    return cmocka_run_group_tests(writing, NULL, NULL);
}
