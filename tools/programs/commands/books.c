/* What the commands on puzzle books share, and `plain`. */
#include <stdlib.h>

#include "commands/commands.h"
#include "record/plain_book.h"

Book read_book(const char *path) {
    Problem problem;
    Book book;

    if (!book_read_file(&book, path, &problem)) {
        fail_with(path, &problem);
    }
    return book;
}

void require_solution(const char *path, BookEntry *entry, Rulebook rules) {
    if (entry_play(entry, rules) && !entry->move_count) {
        entry_refuse(entry, "no solution");
    }
    if (*entry->fault.message) {
        fail_with(path, &entry->fault);
    }
}

int sum_up_proofs(const char *path, Book *book) {
    unsigned failures = 0;
    Problem summary;

    for (unsigned i = 0; i < book->count; ++i) {
        failures += *book->entries[i].fault.message != '\0';
    }
    if (failures) {
        fflush(stdout);
        refuse(&summary, 0, "%u of %u puzzles not proved", failures, book->count);
        complain_of(path, &summary);
    }
    book_free(book);
    return failures ? EXIT_BAD_INPUT : EXIT_SUCCESS;
}

static int plain(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    Book book = read_book(path);

    for (unsigned i = 0; i < book.count; ++i) {
        if (!entry_is_for_print(&book.entries[i])) {
            require_solution(path, &book.entries[i], AS_PUZZLE);
        }
    }
    warn_of_game_limits(&book);
    write_plain_book(stdout, &book);
    book_free(&book);
    return EXIT_SUCCESS;
}

const Command plain_command = {
    "plain",
    "BOOK",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Write a puzzle book in the plain form that a C64 reads.",
    .details = "ASCII, one tag to a line, and the solutions in our notation. corridor-disk put\n"
               "does this for you.",
    .run = plain,
};
