/* The C64's reader against the PC's: it gives the same game, or refuses and names the word. */
#include <dirent.h>
#include <stdio.h>
#include <string.h>

#include "cli/random.h"
#include "quoridor/rules/rules.h"
#include "record/reading.h"
#include "record/text_file.h"
#include "shell/core/message.h"
#include "shell/files/save_reader.h"
#include "shell/fixture.h"

#define CASES         "host-tests/cases/records/"
#define COUNT(array)  (sizeof(array) / sizeof *(array))
#define ANY_OF(array) (array)[random_below(&dice, COUNT(array))]

enum {
    RECORDS = 20000
};

static const char *const openings[] = {"",
                                       "",
                                       "",
                                       "\357\273\277",
                                       "Club final\n",
                                       "Club final, round 2\n",
                                       "2024 cup\n",
                                       "Side gate: ",
                                       "Round 1 ",
                                       "Blue,Red\n",
                                       "Red,Blue\n",
                                       "Red;Blue;Notes\n",
                                       "Red,Blue,Better\n",
                                       "#,Blue,Red\n",
                                       "#\tBlue\tRed\n",
                                       "Move,Orientation\n",
                                       "No,Blue,Red\n",
                                       "Table B2\n",
                                       "Opening e2 e8\n",
                                       "gate-b2h\n",
                                       "Moves: ",
                                       "# 1. b2h g7h\n",
                                       "{b2h g7h}\n",
                                       "(a note)\n",
                                       "[Red \"Ann\"]\n",
                                       "[Result \"0-1\"]\n",
                                       "[Result \"1/2-1/2\"]\n",
                                       "[Result \"1\342\200\2230\"]\n",
                                       "[Result \"*\"]\n",
                                       "[Date \"1/2/2024\"]\n",
                                       "[Position \"a1 / / d2 f8 / 3 4 / 2\"]\n",
                                       "[Positon \"a1 / / e1 e9 / 3 4 / 1\"]\n",
                                       " / / e2 e8 / 2 2 / 2\n",
                                       "1-0\n",
                                       "Result: 1-0\n",
                                       "sep=;\n",
                                       "Blue Red\n",
                                       "Red Blue\n",
                                       "Red v Blue\n",
                                       "No Blue-Red\n",
                                       "Blue (Bo) Red (Al)\n",
                                       "Blue\n",
                                       "Blue to move\n",
                                       "Blue: ",
                                       "Red: ",
                                       "Player 2: ",
                                       "Move,Player\n",
                                       "Move,Type\n",
                                       "No,Red,Blue\n",
                                       "... ",
                                       "Wait...\n",
                                       "Part 1.\n",
                                       "http://a.b/c\n",
                                       "[Position \" / / e1 e9 / 9 9 / 2\"]\n"};
static const char *const number_marks[] = {". ", ")", ","};
static const char *const gaps[] = {" ",   " ", "\n",       "\r\n", ",",   ", ", ";", "\t",
                                   " | ", "/", "\302\240", " - ",  " ; ", "; ", "//"};
static const char *const decorations[] = {"!",
                                          "?!",
                                          "+",
                                          " {good}",
                                          " {or d3v}",
                                          " {a, b}",
                                          " # d3v\n",
                                          " (d3v)",
                                          " (best)",
                                          " (2. d2 d8)",
                                          "(h)",
                                          ",h",
                                          ",v",
                                          ",a1h",
                                          ",",
                                          " 1:05",
                                          " 33",
                                          " $14",
                                          " <br>",
                                          " \342\200\223",
                                          " \302\275",
                                          " resigns",
                                          " *",
                                          " 1-0",
                                          "\n[Event \"x\"]\n",
                                          "\n1. ",
                                          " [d2]",
                                          "\"",
                                          " 7.",
                                          " ; a8h\n",
                                          "; a8h\n",
                                          " // a8h\n",
                                          " /* a8h */",
                                          " [a8h]",
                                          " a8h\n",
                                          " ;",
                                          " //",
                                          "...",
                                          " {a; b // c...}",
                                          " (vertical)",
                                          " {h}",
                                          " { flat wall }",
                                          " # wall\n",
                                          " {walls are dear}",
                                          ",hwall",
                                          ",yes",
                                          ",Blue",
                                          " (Blue)",
                                          " Red:"};
static const char *const endings[] = {"",
                                      "",
                                      "\n",
                                      " 1-0",
                                      " 0-1\n",
                                      " 1/2-1/2",
                                      " \302\275-\302\275",
                                      " 0\342\200\2231",
                                      " 1:0",
                                      " 0.5-0.5",
                                      " 1 - 0",
                                      " *",
                                      "\nRed resigns",
                                      "\n[Result \"1-0\"]",
                                      " 1-0 0-1"};

static uint64_t dice;

typedef enum {
    UNNUMBERED,
    BY_ROUNDS,
    BY_PLIES,
    WITH_DOTS, /* "1. e2 1... e8" */
    NUMBERING_COUNT
} Numbering;

/* Now and then one is left out, is wrong, or has dots that it should not. */
static char *write_number(char *text, Numbering numbering, const char *mark, uint32_t first,
                          uint32_t ply) {
    const bool is_slip = !random_below(&dice, 12);
    const uint32_t number = first + (numbering == BY_PLIES ? ply : ply / 2);
    const bool is_due = numbering != BY_ROUNDS || ply % 2 == 0;
    const bool has_dots = numbering == WITH_DOTS && ply % 2;

    if (numbering == UNNUMBERED || is_due == (is_slip && random_below(&dice, 2))) {
        return text;
    }
    return text + sprintf(text, "%u%s", number + (is_slip ? random_below(&dice, 2) : 0),
                          has_dots != (is_slip && random_below(&dice, 2)) ? "... " : mark);
}

static void write_record(char *text) {
    const char *gap = ANY_OF(gaps);
    const Numbering numbering = (Numbering)random_below(&dice, NUMBERING_COUNT);
    const char *mark = ANY_OF(number_marks);
    const uint32_t plies = random_below(&dice, 9);
    const uint32_t first_number = random_below(&dice, 10) ? 1 : 2;
    const char *opening = random_below(&dice, 3) ? ANY_OF(openings) : "";
    const bool is_label = strstr("Moves: Blue: Red: Player 2: ", opening) && *opening;
    const char *start = text;
    uint32_t skipped = 0; /* plies of the first round */

    text = stpcpy(text, opening);
    text = stpcpy(text, random_below(&dice, 4) || is_label ? "" : ANY_OF(openings));
    position_reset();
    if (strstr(start, "e1 e9 / 9 9 / 2")) {
        game_set_start(" / / e1 e9 / 9 9 / 2");
        skipped = random_below(&dice, 2);
    }
    for (uint32_t ply = 0; ply < plies; ++ply) {
        Move legal[MAX_LEGAL_MOVES];
        const uint8_t count = list_legal_moves(legal);
        const Move move = random_below(&dice, 2)
                              ? legal[random_below(&dice, count)]
                              : pawn_moves[random_below(&dice, find_pawn_moves())];

        text = write_number(text, numbering, mark, first_number, ply + skipped);
        text = stpcpy(text, game_format_move(move));
        text = stpcpy(text, random_below(&dice, 8) ? "" : ANY_OF(decorations));
        text = stpcpy(text, ply % 2 && random_below(&dice, 4) ? "\n" : gap);
        make_move(move);
    }
    stpcpy(text, ANY_OF(endings));
}

/* "Move 3, WORD: " or "TAG: ", unless the whole file is at fault. */
static void assert_word_is_named(const char *text) {
    char word[SCREEN_COLUMNS + 1] = "";

    message_draw();
    if (sscanf(MESSAGE_LINE, "Move %*[0-9], %40[^?:]", word) != 1 &&
        strncmp(MESSAGE_LINE, "Move", strlen("Move")) != 0 &&
        strncmp(MESSAGE_LINE, "That", strlen("That")) != 0) {
        assert_int_equal(sscanf(MESSAGE_LINE, "%40[^:]", word), 1);
    }
    assert_non_null(strstr(text, word));
}

/* True if the C64 reads it. */
static bool reads_as_the_pc_does(const char *bytes) {
    static Transcript written;
    Problem problem;
    Text text;

    disk_put_text("text", bytes);
    record.start[0] = '\0';
    record_clear();
    if (!save_read("text")) {
        assert_word_is_named(bytes);
        return false;
    }
    const Position end = position;
    const Record taken = record;
    const uint8_t outcome = record_outcome();

    assert_true(text_decode(&text, bytes, strlen(bytes), &problem));
    if (!read_record(&written, &text, ANY_NOTATION, AS_GAME, &problem)) {
        fail_msg("only the PC refuses (%s):\n%s", problem.message, bytes);
    }
    if (record.length != taken.length || memcmp(record.moves, taken.moves, taken.length) != 0 ||
        memcmp(position.hash, end.hash, sizeof end.hash) != 0 ||
        (written.result == OUTCOME_NONE ? game_outcome() : written.result) != outcome) {
        fail_msg("the games differ:\n%s", bytes);
    }
    transcript_free(&written);
    text_free(&text);
    return true;
}

static void decorated_records_give_one_game_or_none(void **state) {
    unsigned read = 0;
    char text[1024];

    (void)state;
    dice = 1;
    for (unsigned number = 0; number < RECORDS; ++number) {
        write_record(text);
        read += reads_as_the_pc_does(text);
    }
    assert_in_range(read, RECORDS / 10, RECORDS / 2);
}

static void numbers_titles_and_comments_that_agree_are_read(void **state) {
    static const char *const records[] = {
        "1. e2 1... e8 2. e3 2... e7",
        "1) e2 2) e8 3) e3",
        "1. e2 e8 e3 e7",
        "1. e2 e8; 2. e3 e7",
        "e2 ; e8 ; e3",
        "Red v Blue...\ne2 {a; b // c} e8 # a wall was much better\ne3h {horizontal}",
        "[Position \" / / e1 e9 / 9 9 / 2\"]\n7... e8 8. e2 e7",
        "[Position \" / / e1 e9 / 9 9 / 2\"]\n1. e8 e2 2. e7"};

    (void)state;
    for (size_t at = 0; at < COUNT(records); ++at) {
        if (!reads_as_the_pc_does(records[at])) {
            fail_msg("the C64 refuses:\n%s", records[at]);
        }
    }
}

static void so_do_the_records_that_people_have_saved(void **state) {
    static const char *const folders[] = {CASES "misread", CASES "more", CASES "refused",
                                          CASES "same"};
    unsigned read = 0;

    (void)state;
    for (size_t at = 0; at < COUNT(folders); ++at) {
        DIR *folder = opendir(folders[at]);

        for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
            char path[512];

            snprintf(path, sizeof path, "%s/%s", folders[at], entry->d_name);
            if (*entry->d_name != '.') {
                disk_put_file("case", path);
                read += reads_as_the_pc_does(disk_text("case"));
            }
        }
        closedir(folder);
    }
    assert_true(read >= 8);
}

int run_reader_tests(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(decorated_records_give_one_game_or_none),
        SHELL_TEST(so_do_the_records_that_people_have_saved),
        SHELL_TEST(numbers_titles_and_comments_that_agree_are_read),
    };

    return cmocka_run_group_tests_name("readers", tests, NULL, NULL);
}
