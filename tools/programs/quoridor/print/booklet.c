#include "print/booklet.h"

#include "print/diagram.h"
#include "puzzles/verify.h"
#include "quoridor/notation/position_text.h"
#include "quoridor/rules/rules.h"

const char booklet_details[] =
    "A whole document that needs no package: diagrams by chapter, then the hints and\n"
    "the solutions.";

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

static void write_introduction(const Book *book) {
    unsigned judged = 0;

    fputs("\\bigskip\n", stdout);
    position_from_text(book->entries[book->count - 1].position);
    draw_latex(stdout, &(Caption){0}, "2.8pt");
    for (unsigned i = 0; i < book->count; ++i) {
        judged += entry_is_judged(&book->entries[i]);
    }
    printf("\\end{center}\n%s%s%s\\newpage\n", judged < book->count ? proved_task : "",
           judged ? judged_task : "", introduction);
}

static void write_puzzle(const BookEntry *entry) {
    position_from_text(entry->position);
    put_text("\\hspace*{24pt}\\begin{minipage}[t]{220pt}\\raggedright\\hspace*{12pt}{\\bfseries{}",
             entry->number, ".} ");
    printf("%s%s", game_side_names[position.mover],
           entry_is_judged(entry) ? "'s best move, judged" : " to win");
    put_text(" {\\footnotesize\\slshape(", entry->author, ")}");
    fputs("\\\\\n", stdout);
    draw_latex(stdout, &(Caption){0}, "1.7pt");
    fputs("\\end{minipage}%\n", stdout);
}

/* Numbered in pairs, with red's move first. */
static void write_solution(const BookEntry *entry) {
    position_from_text(entry->position);
    for (unsigned ply = 0; ply < entry->move_count; ++ply) {
        unsigned turn = ply + position.mover;

        if (turn % 2 == RED || ply == 0) {
            printf("%u.%s", turn / 2 + 1, turn % 2 == RED ? "\\," : "..");
        }
        printf(ply ? "%s%s" : "\\textbf{%s!}%s", game_format_move(entry->moves[ply]),
               turn % 2 == RED ? "~" : "\\hspace{0.7em}");
    }
}

const Booklet booklet = {
    "Puzzles",
    "Quoridor puzzle",
    write_latex_text,
    write_introduction,
    write_puzzle,
    write_solution,
    .definitions = "",
    .number_width = "2.5em",
    .above_title = "25mm",
    .chapter = "\\newpage\\section{",
    .hints = "\\newpage\\section*{Hints}\\small\n",
    .solutions = "\\newpage\\section*{Solutions}\\small\n",
};
