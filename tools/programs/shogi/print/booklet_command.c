/* booklet. */
#include <stdlib.h>

#include "commands/books.h"
#include "shogi/commands.h"
#include "shogi/notation/names.h"
#include "shogi/notation/usi.h"
#include "shogi/print/diagram.h"
#include "shogi/record.h"

#define DIAGRAMS_IN_A_ROW 2

/* The text block fits both A4 and US Letter paper. */
static const char preamble[] =
    "\\documentclass[11pt]{article}\n"
    "\\newcommand{\\asglyph}[2]{\\begin{CJK}{UTF8}{min}#1\\end{CJK}\\allowbreak}\n"
    "\\newcommand{\\ascode}[2]{{\\tiny U+#2}\\allowbreak}\n"
    "\\IfFileExists{c42min.fd}{\\usepackage{CJKutf8}\\let\\japanese\\asglyph}"
    "{\\let\\japanese\\ascode}\n"
    "\\setlength{\\textwidth}{175mm}\\setlength{\\oddsidemargin}{-7mm}\n"
    "\\setlength{\\textheight}{245mm}\\setlength{\\topmargin}{-22mm}\n"
    "\\setlength{\\parindent}{0pt}\\setlength{\\parskip}{6pt}\n"
    "\\raggedright\\raggedbottom\n"
    "\\newcommand{\\entry}[1]{\\par\\hangindent=3em\\makebox[3em][l]{\\bfseries#1}}\n"
    "\\begin{document}\n";

static const char introduction[] =
    "Your pieces point up the page, and those beside the board are in your hand. Check the king on "
    "every move until it is mated, as soon as you can. The defender holds out as long as it can, "
    "and has in hand every piece that you do not see. Both sides' moves are counted.\n\n"
    "In place of a move you may drop a piece from your hand on an empty square, but not a second "
    "pawn on a file, nor a pawn that mates, nor a piece where it could never move. What you take "
    "goes into your hand. A piece may promote as it moves into, out of or within the far three "
    "ranks, and is then drawn with a heavy outline.\n\n"
    "A move is written as its two squares, with + if it promotes: 7a8b+. N*9d drops a knight on "
    "9d. The solutions are at the back.\n\n";

static const char *const movements[KING + 1][2] = {
    [PAWN] = {"one step forward", "as a gold"},
    [LANCE] = {"any distance forward", "as a gold"},
    [KNIGHT] = {"jumps two forward and one aside", "as a gold"},
    [SILVER] = {"one step forward or diagonally", "as a gold"},
    [BISHOP] = {"any distance diagonally", "also one step straight"},
    [ROOK] = {"any distance straight", "also one step diagonally"},
    [GOLD] = {"one step, but not diagonally back"},
    [KING] = {"one step any way"}};

static void put_text(const char *before, const char *text, const char *after) {
    if (text) {
        fputs(before, stdout);
        write_latex_words(stdout, text);
        fputs(after, stdout);
    }
}

static void write_cover(const Book *book) {
    put_text("\\thispagestyle{empty}\\vspace*{20mm}\n\\begin{center}{\\Huge\\bfseries{}",
             book->title ? book->title : "Tsume shogi", "\\par}\\medskip\n");
    printf("{\\Large %u shogi problem%s\\par}\\end{center}\\bigskip\n%s", book->count,
           book->count == 1 ? "" : "s", introduction);
    fputs("\\bigskip\\renewcommand{\\arraystretch}{2}\\begin{tabular}{cclp{62mm}cl}\n"
          "&&&Moves&\\multicolumn{2}{l}{Promoted}\\\\\\hline\n",
          stdout);
    for (uint8_t kind = PAWN; kind != TOKIN; ++kind) {
        draw_latex_piece(stdout, SENTE | kind, "0.7pt");
        printf("&%c&%s&%s&", kind_letters[kind], kind_names[kind], movements[kind][0]);
        if (kind < GOLD) {
            draw_latex_piece(stdout, SENTE | kind | PROMOTED, "0.7pt");
            printf("&%s", movements[kind][1]);
        }
        fputs("\\\\\n", stdout);
    }
    fputs("\\end{tabular}\\newpage\n", stdout);
}

static void write_diagram(const BookEntry *entry) {
    const char *goal = entry_tag(entry, "Goal");

    shogi_rules.set_start(entry->position);
    put_text("\\hspace*{14pt}\\begin{minipage}[t]{230pt}\\raggedright{\\bfseries{}", entry->number,
             ".} ");
    put_text("", goal ? goal : "Mate", "");
    printf(" in %u", entry->move_count);
    put_text(": ", entry_tag(entry, "Title"), "");
    fputs("\\\\\n", stdout);
    draw_latex(stdout, &(Caption){.hides_gote_hand = true}, "0.54pt");
    fputs("\\par\\footnotesize\n", stdout);
    put_text("{\\slshape{}", entry->author, "}\\quad\n");
    put_text("", entry_tag(entry, "Source"), "\\quad\n");
    put_text("", entry_tag(entry, "Date"), "\n");
    fputs("\\par\\medskip\\end{minipage}%\n", stdout);
}

static void write_problems(const Book *book) {
    unsigned in_row = 0;

    for (const BookEntry *entry = book->entries; entry < book->entries + book->count; ++entry) {
        put_text("\\newpage\\section*{", entry->chapter, "}\n");
        put_text("\\par{}", entry->lesson, "\n");
        in_row = entry->chapter || entry->lesson ? 0 : in_row;
        if (in_row++ % DIAGRAMS_IN_A_ROW == 0) {
            fputs("\\par\n", stdout);
        }
        write_diagram(entry);
    }
}

static void write_answers(const Book *book) {
    const char *heading = "\\newpage\\section*{Hints}\n";

    fputs("\\par\\setlength{\\parskip}{0pt}\n", stdout);
    for (const BookEntry *entry = book->entries; entry < book->entries + book->count; ++entry) {
        if (entry->hint) {
            fputs(heading, stdout);
            heading = "";
            put_text("\\entry{", entry->number, "}");
            put_text("", entry->hint, "\n");
        }
    }
    fputs("\\twocolumn[\\section*{Solutions}]\\footnotesize\n", stdout);
    for (const BookEntry *entry = book->entries; entry < book->entries + book->count; ++entry) {
        put_text("\\par\\medskip{\\slshape{}", entry->chapter, "}\\par\\nopagebreak\n");
        put_text("\\entry{", entry->number, "}");
        write_moves(stdout, entry->moves, entry->move_count);
        put_text(" {\\slshape{}", entry_tag(entry, "Remark"), "}");
        putchar('\n');
    }
}

static int booklet(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    Book book = read_book(path);

    for (BookEntry *entry = book.entries; entry < book.entries + book.count; ++entry) {
        require_solution(path, entry, entry_tag(entry, "Goal") ? &shogi_rules : &problem_rules);
    }
    fputs(preamble, stdout);
    write_cover(&book);
    write_problems(&book);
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
    .summary = "Write a book of problems as a LaTeX booklet.",
    .details = "A whole document that needs no package: the rules, diagrams by chapter, and the\n"
               "solutions. Japanese names print as codes unless the CJK package is installed.",
    .run = booklet,
};
