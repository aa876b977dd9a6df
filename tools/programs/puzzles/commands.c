/* prove and booklet. */
#include "corridor/commands.h"

#include <stdlib.h>

#include "cli/progress.h"
#include "puzzles/booklet.h"
#include "puzzles/line_text.h"
#include "puzzles/verify.h"

#define MILLION 1000000U

static const Option effort_option = {
    "effort", "N", "the most positions to search for a puzzle, in millions (default 20)"};

static Book read_book(const char *path) {
    Problem problem;
    Text text;
    Book book;

    if (!text_read_file(&text, path, &problem) || !book_scan(&book, &text, &problem)) {
        fail_with(path, &problem);
    }
    text_free(&text);
    return book;
}

static int prove(const Arguments *arguments) {
    uint64_t effort = option_number(arguments, &effort_option, 1, MILLION, 20);
    const char *path = arguments->operands[0];
    Book book = read_book(path);
    unsigned failures = 0;
    Problem summary;

    for (unsigned i = 0; i < book.count; ++i) {
        BookEntry *entry = &book.entries[i];
        Proof proof = {0};

        progress_show("proving puzzle %u of %u", i + 1, book.count);
        if (!*entry->fault.message) {
            proof = verify_entry(entry, effort * MILLION);
        }
        progress_clear();
        if (*entry->fault.message) {
            puts(entry->fault.message);
            ++failures;
        } else {
            printf("puzzle %s: proved: %s\n", entry->number,
                   line_to_text(proof.line, proof.length));
        }
    }
    if (failures) {
        fflush(stdout);
        refuse(&summary, 0, "%u of %u puzzles not proved", failures, book.count);
        fail_with(path, &summary);
    }
    book_free(&book);
    return EXIT_SUCCESS;
}

const Command prove_command = {
    "prove",
    "BOOK",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Prove that each puzzle has one winning first move.",
    .details = "Prints a line for each puzzle: the quickest win against the longest defence, or\n"
               "what is wrong. Up to three walls in hand, both sides together, is practical.",
    .options = {&effort_option},
    .run = prove,
};

static int booklet(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    Book book = read_book(path);

    for (BookEntry *entry = book.entries; entry < book.entries + book.count; ++entry) {
        if (!entry->solution_length) {
            entry_refuse(entry, "no solution");
        }
        if (*entry->fault.message) {
            fail_with(path, &entry->fault);
        }
    }
    write_booklet(stdout, &book);
    book_free(&book);
    return EXIT_SUCCESS;
}

const Command booklet_command = {
    "booklet",
    "BOOK",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Write a puzzle book as a LaTeX booklet.",
    .details = "A whole document that needs no package: diagrams by chapter, then the hints and\n"
               "the solutions.",
    .run = booklet,
};
