#include "print/booklet.h"

#include <stdlib.h>

#include "commands/commands.h"

#define PUZZLES_IN_A_ROW 2

void put_text(const char *before, const char *text, const char *after) {
    if (text) {
        fputs(before, stdout);
        booklet.write_text(stdout, text);
        fputs(after, stdout);
    }
}

/* The text block fits both A4 and US Letter paper. */
static void write_cover(const Book *book) {
    printf("\\documentclass[11pt]{article}\n%s"
           "\\setlength{\\textwidth}{175mm}\\setlength{\\oddsidemargin}{-7mm}\n"
           "\\setlength{\\textheight}{245mm}\\setlength{\\topmargin}{-22mm}\n"
           "\\setlength{\\parindent}{0pt}\\setlength{\\parskip}{6pt}\n"
           "\\raggedright\\raggedbottom\n"
           "\\newcommand{\\entry}[1]{\\par\\hangindent=%s\\makebox[%s][l]{\\bfseries#1}}\n"
           "\\begin{document}\n"
           "\\thispagestyle{empty}\\vspace*{%s}\n",
           booklet.definitions, booklet.number_width, booklet.number_width, booklet.above_title);
    put_text("\\begin{center}{\\Huge\\bfseries{}", book->title ? book->title : booklet.title,
             "\\par}\\medskip\n");
    printf("{\\Large %u %s%s\\par}", book->count, booklet.puzzle, book->count == 1 ? "" : "s");
    booklet.write_introduction(book);
}

static void write_puzzles(const Book *book) {
    unsigned in_row = 0;

    for (const BookEntry *entry = book->entries; entry < book->entries + book->count; ++entry) {
        put_text(booklet.chapter, entry->chapter, "}\n");
        put_text("\\par{}", entry->lesson, "\n");
        in_row = entry->chapter || entry->lesson ? 0 : in_row;
        if (in_row++ % PUZZLES_IN_A_ROW == 0) {
            fputs("\\par\n", stdout);
        }
        booklet.write_puzzle(entry);
    }
}

static void write_answers(const Book *book) {
    const char *heading = booklet.hints;

    fputs("\\par\\setlength{\\parskip}{0pt}\n", stdout);
    for (const BookEntry *entry = book->entries; entry < book->entries + book->count; ++entry) {
        if (entry->hint) {
            fputs(heading, stdout);
            heading = "";
            put_text("\\entry{", entry->number, "}");
            put_text("", entry->hint, "\n");
        }
    }
    fputs(booklet.solutions, stdout);
    for (const BookEntry *entry = book->entries; entry < book->entries + book->count; ++entry) {
        put_text("\\par\\medskip{\\slshape{}", entry->chapter, "}\\par\\nopagebreak\n");
        put_text("\\entry{", entry->number, "}");
        booklet.write_solution(entry);
        putchar('\n');
    }
}

static int write_booklet(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    Book book = read_book(path);

    /* A goal of its own, such as shogi's brinkmate, frees an entry from a puzzle's rules. */
    for (BookEntry *entry = book.entries; entry < book.entries + book.count; ++entry) {
        require_solution(path, entry, entry_tag(entry, "Goal") ? AS_GAME : AS_PUZZLE);
    }
    write_cover(&book);
    write_puzzles(&book);
    write_answers(&book);
    fputs("\\end{document}\n", stdout);
    book_free(&book);
    return EXIT_SUCCESS;
}

const Command booklet_command = {
    "booklet",
    "BOOK",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Write a puzzle book as a LaTeX booklet.",
    .details = booklet_details,
    .run = write_booklet,
};
