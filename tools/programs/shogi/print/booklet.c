#include "print/booklet.h"

#include "commands/commands.h"
#include "shogi/notation/names.h"
#include "shogi/notation/usi.h"
#include "shogi/print/board.h"

const char booklet_details[] =
    "A whole document that needs no package: the rules, diagrams by chapter, and the\n"
    "solutions. Japanese names print as codes unless the CJK package is installed.";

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

static void write_introduction(const Book *book) {
    (void)book;
    printf("\\end{center}\\bigskip\n%s", introduction);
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

static void write_puzzle(const BookEntry *entry) {
    const char *goal = entry_tag(entry, "Goal");

    read_start(entry->position, AS_GAME);
    put_text("\\hspace*{14pt}\\begin{minipage}[t]{230pt}\\raggedright{\\bfseries{}", entry->number,
             ".} ");
    put_text("", goal ? goal : "Mate", "");
    printf(" in %u", entry->move_count);
    put_text(": ", entry_tag(entry, "Title"), "");
    fputs("\\\\\n", stdout);
    draw_latex(stdout, &(Caption){.is_puzzle = true}, "0.54pt");
    fputs("\\par\\footnotesize\n", stdout);
    put_text("{\\slshape{}", entry->author, "}\\quad\n");
    put_text("", entry_tag(entry, "Source"), "\\quad\n");
    put_text("", entry_tag(entry, "Date"), "\n");
    fputs("\\par\\medskip\\end{minipage}%\n", stdout);
}

static void write_solution(const BookEntry *entry) {
    write_moves(stdout, entry->moves, entry->move_count);
    put_text(" {\\slshape{}", entry_tag(entry, "Remark"), "}");
}

const Booklet booklet = {
    "Tsume shogi",
    "shogi problem",
    write_latex_words,
    write_introduction,
    write_puzzle,
    write_solution,
    .definitions = "\\newcommand{\\asglyph}[2]{\\begin{CJK}{UTF8}{min}#1\\end{CJK}\\allowbreak}\n"
                   "\\newcommand{\\ascode}[2]{{\\tiny U+#2}\\allowbreak}\n"
                   "\\IfFileExists{c42min.fd}{\\usepackage{CJKutf8}\\let\\japanese\\asglyph}"
                   "{\\let\\japanese\\ascode}\n",
    .number_width = "3em",
    .above_title = "20mm",
    .chapter = "\\newpage\\section*{",
    .hints = "\\newpage\\section*{Hints}\n",
    .solutions = "\\twocolumn[\\section*{Solutions}]\\footnotesize\n",
};
