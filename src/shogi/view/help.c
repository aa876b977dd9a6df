/* Each page is a position, perhaps with a piece picked up, and some words in the panel. */
#include "shogi/view/help.h"

#include <string.h>

#include "shell/core/keys.h"
#include "shell/core/message.h"
#include "shell/core/panel_page.h"
#include "shell/core/pointing.h"
#include "shell/game.h"
#include "shogi/notation/names.h"
#include "shogi/notation/sfen.h"
#include "shogi/view/table.h"

#define MIDDLE SQUARE(5, 5)

typedef struct {
    const char *sfen;
    uint8_t lifted;
    const char *title, *text;
} RulePage;

static const RulePage rule_pages[] = {
    {"4k4/9/4P4/9/9/9/9/9/9 b G", 0, "The task",
     "You are Sente, and your pieces point up. Check Gote's king on every move, until it has no "
     "escape: mate. Gote holds out as long as it can. Mate in 3 counts both sides' moves."},
    {"4k4/9/4P4/9/9/9/9/9/9 b G", GOLD, "Drops",
     "A piece that you take goes into your hand. As a move, drop one on an empty square. Gote "
     "holds all the rest of the set, to drop in your way."},
    {"7nk/9/4P2G1/9/9/9/9/9/9 b P", PAWN, "Pawn drops",
     "Never drop a second pawn on a file, nor a pawn that mates. No piece may stand where it could "
     "never move."},
    {"9/9/+P+L+N+S+B+R3/PLNSBRGK1/9/9/9/9/9 b -", 0, "Promotion",
     "Moving into, out of or within ranks a to c, a piece may promote, and turns red. Golds and "
     "kings don't. " BY_POINTER("K", "Style") " changes kanji to symbols."},
    {"4k4/9/4S4/9/9/9/9/9/9 b G", SQUARE(5, 3), "Moving",
     "Pick a piece up, then a square. Dots are its moves, and lamps its checks. " BY_DEVICE(
         "Or type 5c5b, with + to promote, or *g5b to drop.", "Click each, or drag the piece.",
         "Tap each, or drag the piece. If the green button lights, press it to play.")}};

#define RULE_PAGES (sizeof rule_pages / sizeof *rule_pages)
#define PAGES      (RULE_PAGES + DRAGON)

static const char *const movements[KING + 1] = {"Moves as a gold.",
                                                "One step forward.",
                                                "Any distance forward.",
                                                "Two forward and one aside, over any piece.",
                                                "One step forward or diagonally.",
                                                "Any distance diagonally.",
                                                "Any distance straight.",
                                                "One step, but not diagonally back.",
                                                "One step any way."};

static void draw_page(uint8_t page) {
    const RulePage *rule;
    const char *text;
    uint8_t kind;

    if (page < RULE_PAGES) {
        rule = &rule_pages[page];
        position_from_sfen(rule->sfen);
        table_lifted = rule->lifted;
        panel_page_draw(rule->title, FOR_DEVICE(rule->text));
    } else {
        kind = (uint8_t)(page - (RULE_PAGES - PAWN));
        position_clear();
        position.cells[MIDDLE] = SENTE | kind;
        table_lifted = MIDDLE;
        text = movements[0];
        if (kind <= KING) {
            text = movements[kind];
        } else if (kind == DRAGON) {
            text = "A promoted rook: any distance straight, or one step diagonally.";
        } else if (kind == HORSE) {
            text = "A promoted bishop: any distance diagonally, or one step straight.";
        }
        panel_page_draw("The pieces", text);
        message_add(": the ");
        message_add(kind_names[kind]);
    }
    table_draw();
}

void help_show(void) {
    static Position kept;
    uint8_t page, key;

    memcpy(&kept, &position, sizeof kept);
    table_open();
    for (page = 0; page < PAGES;) {
        message_show("Page ");
        message_add_number((uint16_t)(page + 1));
        message_add(" of ");
        message_add_number(PAGES);
        draw_page(page);
        message_keys(ON_RETURN("next") ON_LEFT("back") ON_KEY("k", "style") ON_MENU("leave")
                         OR_CLICK);
        key = key_wait();
        if (key == INPUT_ESCAPE || key == 'm' || key == 'q') {
            break;
        }
        if (key == 'k') {
            table_change_style();
        } else if (key == INPUT_LEFT) {
            --page;
        } else {
            ++page;
        }
    }
    memcpy(&position, &kept, sizeof position);
    table_lifted = 0;
    message_clear();
    view_open();
}
