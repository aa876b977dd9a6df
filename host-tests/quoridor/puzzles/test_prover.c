/* The prover against the rules, a solver's table and a plain search; and the shipped book's form.
 */
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/random.h"
#include "puzzles/proof.h"
#include "quoridor/notation/move_text.h"
#include "quoridor/notation/position_text.h"
#include "record/book.h"

/* Last, because its macro fail() would rename the function in cli/report.h. */
#include <cmocka.h>

static Book book;

static int read_book(void **state) {
    Problem problem;
    bool is_read = book_read_file(&book, "disk/puzzles.txt", &problem);

    (void)state;
    for (unsigned i = 0; i < book.count; ++i) {
        entry_play(&book.entries[i], AS_PUZZLE);
    }
    return !is_read;
}

static int free_book(void **state) {
    (void)state;
    book_free(&book);
    return 0;
}

static int by_byte(const void *one, const void *other) {
    return *(const Move *)one - *(const Move *)other;
}

/* A proof is exhaustive only if no defence is left out. */
static void the_prover_tries_exactly_the_legal_moves(void **state) {
    uint64_t random = 1;

    (void)state;
    for (unsigned game = 0; game < 40; ++game) {
        position_reset();
        survey_begin();
        for (unsigned ply = 0; ply < 60 && winner() == NOBODY; ++ply) {
            Move legal[MAX_LEGAL_MOVES], tried[MAX_LEGAL_MOVES];
            unsigned count = list_legal_moves(legal);

            assert_int_equal(survey_moves(tried), count);
            qsort(tried, count, sizeof *tried, by_byte);
            assert_memory_equal(tried, legal, count);
            assert_int_equal(survey_distance(RED), shortest_distance(RED));
            assert_int_equal(survey_distance(BLUE), shortest_distance(BLUE));
            survey_make(random_below(&random, 2) ? survey_best_step()
                                                 : legal[random_below(&random, count)]);
        }
    }
}

static void it_agrees_with_the_solved_races(void **state) {
    FILE *file = fopen("host-tests/cases/races.tsv", "r");
    char line[2048];
    unsigned rows = 0;

    (void)state;
    assert_non_null(file);
    assert_non_null(fgets(line, sizeof line, file));
    for (; fgets(line, sizeof line, file); ++rows) {
        char *moves = strtok(line, "\t");
        char *winners = strtok(NULL, "\r\n");
        Proof proof;

        position_reset();
        for (const char *word = strtok(moves, " "); word; word = strtok(NULL, " ")) {
            make_move(move_from_text(word));
        }
        search_allowance = 1000000;
        proof = prove_puzzle();
        assert_int_equal(proof.result, strchr(winners, ' ') ? PROOF_SECOND_WIN : PROOF_SOUND);
        assert_non_null(strstr(winners, move_to_text(proof.line[0])));
    }
    fclose(file);
    assert_int_equal(rows, 20);
}

/* The rules alone: no memory, no order and no giving up. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool plainly_wins(uint8_t player, unsigned plies) {
    bool wanted = position.mover == player;
    Move moves[MAX_LEGAL_MOVES];

    if (winner() != NOBODY || !plies) {
        return winner() == player;
    }
    for (unsigned count = list_legal_moves(moves), i = 0; i < count; ++i) {
        uint8_t from = make_move(moves[i]);
        bool wins = plainly_wins(player, plies - 1);

        unmake_move(moves[i], from);
        if (wins == wanted) {
            return wanted;
        }
    }
    return !wanted;
}

/* The endings come first. The rest are judged, and `prove` checks those by search. */
static unsigned count_endings(void) {
    unsigned count = 0;

    while (count < book.count && !entry_tag(&book.entries[count], "Judged")) {
        ++count;
    }
    assert_true(count >= 40);
    return count;
}

/* Over the last plies of each solution, the win takes just as long as the book says. */
static void a_plain_search_confirms_how_each_solution_ends(void **state) {
    (void)state;
    for (const BookEntry *entry = book.entries; entry < book.entries + count_endings(); ++entry) {
        unsigned left = entry->move_count;
        uint8_t solver;

        position_from_text(entry->position);
        solver = position.mover;
        for (; left > 7 || position.walls_left[RED] + position.walls_left[BLUE] > 1; --left) {
            make_move(entry->moves[entry->move_count - left]);
        }
        assert_true(plainly_wins(solver, left));
        assert_false(plainly_wins(solver, left - 1));
    }
}

static void a_search_that_runs_out_proves_nothing(void **state) {
    (void)state;
    position_from_text(book.entries[count_endings() - 1].position);
    search_allowance = 100;
    assert_int_equal(prove_puzzle().result, PROOF_TOO_HARD);
    search_allowance = 1000000;
    assert_int_equal(prove_puzzle().result, PROOF_SOUND);
}

static void the_book_is_numbered_graded_and_fits_the_c64(void **state) {
    unsigned chapters = 0;

    (void)state;
    assert_true(book.count >= 40);
    for (unsigned i = 0; i < book.count; ++i) {
        const BookEntry *entry = &book.entries[i];

        assert_string_equal(entry->fault.message, "");
        assert_int_equal(strtol(entry->number, NULL, 10), i + 1);
        assert_in_range(strlen(entry->hint), 1, 40);
        assert_in_range(strlen(entry->author), 1, 16);
        if (entry->chapter) {
            assert_in_range(strlen(entry->chapter), 1, 15);
            ++chapters;
        } else {
            assert_true(i && entry->move_count >= entry[-1].move_count);
        }
    }
    assert_in_range(chapters, 2, 18);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_prover_tries_exactly_the_legal_moves),
        cmocka_unit_test(it_agrees_with_the_solved_races),
        cmocka_unit_test(a_plain_search_confirms_how_each_solution_ends),
        cmocka_unit_test(a_search_that_runs_out_proves_nothing),
        cmocka_unit_test(the_book_is_numbered_graded_and_fits_the_c64),
    };

    return cmocka_run_group_tests_name("The puzzle prover", tests, read_book, free_book);
}
