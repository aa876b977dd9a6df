#include "puzzles/booklet.h"

#include "diagram/diagram.h"
#include "puzzles/verify.h"
#include "quoridor/notation/move_text.h"
#include "quoridor/notation/position_text.h"

#define DIAGRAMS_IN_A_ROW 2
#define DIAGRAM_UNIT      "1.7pt"

/* The text block fits both A4 and US Letter paper. */
static const char preamble[] =
    "\\documentclass[11pt]{article}\n"
    "\\setlength{\\textwidth}{175mm}\\setlength{\\oddsidemargin}{-7mm}\n"
    "\\setlength{\\textheight}{245mm}\\setlength{\\topmargin}{-22mm}\n"
    "\\setlength{\\parindent}{0pt}\\setlength{\\parskip}{6pt}\n"
    "\\raggedright\\raggedbottom\n"
    "\\newcommand{\\entry}[1]{\\par\\hangindent=2.5em\\makebox[2.5em][l]{\\bfseries#1}}\n"
    "\\begin{document}\n";

static const char proved_task[] =
    "Where a side is to win, it wins by force, and just one first move does it. ";
static const char judged_task[] =
    "Where its best move is asked for, deep search puts one move far ahead of the rest; those "
    "puzzles are judged, not proved. ";

static const char introduction[] =
    "Hints and solutions are at the back.\n\n"
    "Red, the disc, runs for rank 9. Blue, the ring, runs for rank 1. On a turn you either step "
    "one square or place a wall from your hand; no wall may overlap or cross another, or leave a "
    "pawn with no way to its goal. You may jump straight over a pawn next to yours. If a wall or "
    "the edge is behind it, you may land beside it instead.\n\n"
    "A step is written as its square: e2. A wall is written as the square nearest a1 of the four "
    "that it touches, then h for horizontal or v for vertical: e3h lies above e3 and f3.\n\n"
    "\\vfill{\\footnotesize Quoridor is a game by Mirko Marchesi, published by Gigamic. This "
    "booklet was made with Corridor, and is unofficial.\\par}\n";

static void put_text(FILE *out, const char *before, const char *text, const char *after) {
    fputs(before, out);
    write_latex_text(out, text);
    fputs(after, out);
}

static void write_cover(FILE *out, const Book *book) {
    unsigned judged = 0;

    put_text(out, "\\thispagestyle{empty}\\vspace*{25mm}\n\\begin{center}{\\Huge\\bfseries{}",
             book->title ? book->title : "Puzzles", "\\par}\\medskip\n");
    fprintf(out, "{\\Large %u Quoridor puzzle%s\\par}\\bigskip\n", book->count,
            book->count == 1 ? "" : "s");
    position_from_text(book->entries[book->count - 1].position);
    draw_latex(out, &(Caption){0}, "2.8pt");
    for (unsigned i = 0; i < book->count; ++i) {
        judged += entry_is_judged(&book->entries[i]);
    }
    fprintf(out, "\\end{center}\n%s%s%s\\newpage\n", judged < book->count ? proved_task : "",
            judged ? judged_task : "", introduction);
}

static void write_diagram(FILE *out, const BookEntry *entry) {
    position_from_text(entry->position);
    put_text(out,
             "\\hspace*{24pt}\\begin{minipage}[t]{220pt}\\raggedright\\hspace*{12pt}{\\bfseries{}",
             entry->number, ".} ");
    fprintf(out, "%s%s", position.mover == RED ? "Red" : "Blue",
            entry_is_judged(entry) ? "'s best move, judged" : " to win");
    if (entry->author) {
        put_text(out, " {\\footnotesize\\slshape(", entry->author, ")}");
    }
    fputs("\\\\\n", out);
    draw_latex(out, &(Caption){0}, DIAGRAM_UNIT);
    fputs("\\end{minipage}%\n", out);
}

static void write_puzzles(FILE *out, const Book *book) {
    unsigned in_row = 0;

    for (const BookEntry *entry = book->entries; entry < book->entries + book->count; ++entry) {
        if (entry->chapter) {
            put_text(out, "\\newpage\\section{", entry->chapter, "}\n");
            in_row = 0;
        }
        if (entry->lesson) {
            put_text(out, "\\par{}", entry->lesson, "\n");
            in_row = 0;
        }
        if (in_row++ % DIAGRAMS_IN_A_ROW == 0) {
            fputs("\\par\n", out);
        }
        write_diagram(out, entry);
    }
}

static void write_hints(FILE *out, const Book *book) {
    const char *heading = "\\newpage\\section*{Hints}\\small\n";

    for (const BookEntry *entry = book->entries; entry < book->entries + book->count; ++entry) {
        if (entry->hint) {
            fputs(heading, out);
            heading = "";
            put_text(out, "\\entry{", entry->number, "}");
            put_text(out, "", entry->hint, "\n");
        }
    }
}

/* Numbered in pairs, with red's move first. */
static void write_solution(FILE *out, const BookEntry *entry) {
    put_text(out, "\\entry{", entry->number, "}");
    position_from_text(entry->position);
    for (unsigned ply = 0; ply < entry->move_count; ++ply) {
        unsigned turn = ply + position.mover;

        if (turn % 2 == RED || ply == 0) {
            fprintf(out, "%u.%s", turn / 2 + 1, turn % 2 == RED ? "\\," : "..");
        }
        fprintf(out, ply ? "%s%s" : "\\textbf{%s!}%s", move_to_text((Move)entry->moves[ply]),
                turn % 2 == RED ? "~" : "\\hspace{0.7em}");
    }
    fputs("\n", out);
}

static void write_solutions(FILE *out, const Book *book) {
    fputs("\\newpage\\section*{Solutions}\\small\n", out);
    for (const BookEntry *entry = book->entries; entry < book->entries + book->count; ++entry) {
        if (entry->chapter) {
            put_text(out, "\\par\\medskip{\\slshape{}", entry->chapter, "}\\par\\nopagebreak\n");
        }
        write_solution(out, entry);
    }
}

void write_booklet(FILE *out, const Book *book) {
    fputs(preamble, out);
    write_cover(out, book);
    write_puzzles(out, book);
    fputs("\\par\\setlength{\\parskip}{0pt}\n", out);
    write_hints(out, book);
    write_solutions(out, book);
    fputs("\\end{document}\n", out);
}
