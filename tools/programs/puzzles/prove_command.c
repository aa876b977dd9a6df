/* prove. */
#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

#include "cli/progress.h"
#include "commands/commands.h"
#include "puzzles/line_text.h"
#include "puzzles/verify.h"
#include "quoridor/engine/engine.h"
#include "quoridor/notation/move_text.h"
#include "record/plain_book.h"

#define MILLION         1000000U
#define DEFAULT_EFFORT  20
#define DEFAULT_SECONDS 5

static const Option effort_option = {
    "effort", "N",
    "the most positions to search for a puzzle, in millions\n"
    "                      (by default 20, or as many as take 5 seconds)"};

/* The proof that is under way. */
static struct {
    unsigned index, count;
    uint64_t allowance;
    clock_t deadline; /* 0 for none */
} watched;

/* A position with walls in hand costs a hundred times one without, so the clock decides too. */
static void watch_search(void) {
    progress_show("proving puzzle %u of %u: %" PRIu64 " positions", watched.index + 1,
                  watched.count, watched.allowance - search_allowance);
    if (watched.deadline && clock() > watched.deadline) {
        search_allowance = 0;
    }
}

static void prove_entry(BookEntry *entry) {
    Proof proof = verify_entry(entry, watched.allowance);

    progress_clear();
    if (!*entry->fault.message) {
        printf("puzzle %s: proved: %s\n", entry->number, line_to_text(proof.line, proof.length));
    }
}

static void judge_entry(BookEntry *entry) {
    Judgement judgement;

    progress_show("judging puzzle %u of %u", watched.index + 1, watched.count);
    judgement = verify_judged_entry(entry);
    progress_clear();
    if (!*entry->fault.message) {
        printf("puzzle %s: judged, not proved: %s", entry->number, move_to_text(entry->moves[0]));
        printf(" is %.1f steps ahead of %s\n", (double)judgement.lead / SCORE_PER_STEP,
               move_to_text(judgement.rival));
    }
}

static int prove(const Arguments *arguments) {
    uint64_t effort = option_number(arguments, &effort_option, 1, MILLION, DEFAULT_EFFORT);
    const char *path = arguments->operands[0];
    Book book = read_book(path);

    warn_of_game_limits(&book);
    search_watcher = watch_search;
    watched.count = book.count;
    watched.allowance = effort * MILLION;
    for (unsigned i = 0; i < book.count; ++i) {
        BookEntry *entry = &book.entries[i];

        fflush(stdout);
        watched.index = i;
        if (!option_text(arguments, &effort_option)) {
            watched.deadline = clock() + DEFAULT_SECONDS * CLOCKS_PER_SEC;
        }
        if (entry_play(entry, AS_PUZZLE)) {
            (entry_is_judged(entry) ? judge_entry : prove_entry)(entry);
        }
        if (*entry->fault.message) {
            puts(entry->fault.message);
        }
    }
    return sum_up_proofs(path, &book);
}

const Command prove_command = {
    "prove",
    "BOOK",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Prove that each puzzle has one winning first move.",
    .details = "Prints a line for each puzzle: the quickest win against the longest defence, or\n"
               "what is wrong. Up to three walls in hand, both sides together, is practical.\n"
               "A puzzle with a Judged tag is not proved: the engine weighs its first move.",
    .options = {&effort_option},
    .run = prove,
};
